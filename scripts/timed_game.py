"""A program on a pseudo-terminal, timed from outside. Part of scripts/benchmark."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

QUIET = 0.02


class Game:
    """A program on an 80x24 pseudo-terminal, timed from its start until `ready` appears."""

    def __init__(self, command, env, ready):
        self.fd, child = os.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        start = time.perf_counter()
        self.process = subprocess.Popen(["setsid", "--ctty", *command], stdin=child, stdout=child, stderr=child, env=env)
        os.close(child)
        seen = b""
        while ready not in seen:
            if not select.select([self.fd], [], [], 60)[0]:
                self.process.kill()
                raise SystemExit(f"{command} never showed {ready}: {seen[-400:]}")
            seen += os.read(self.fd, 65536)
        self.launch = 1000 * (time.perf_counter() - start)
        self.drain(0.005)

    def drain(self, quiet, wait=None):
        """Reads until nothing comes for a while. Returns when the last byte came, and each read."""
        last, reads = time.perf_counter(), []
        while select.select([self.fd], [], [], quiet if reads or wait is None else wait)[0]:
            reads.append(os.read(self.fd, 65536))
            last = time.perf_counter()
        return last, reads

    def press(self, key):
        """Returns the milliseconds to the frame's last byte, its size and the number of reads that it took."""
        self.drain(0)
        start = time.perf_counter()
        os.write(self.fd, key)
        last, reads = self.drain(QUIET, wait=1)
        return 1000 * (last - start), sum(map(len, reads)), len(reads)

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def kill(self):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def quit(self, keys):
        os.write(self.fd, keys)
        try:
            self.drain(10)
        except OSError:
            pass  # Linux reports the end of a pseudo-terminal as an error.
        self.process.wait(20)
        os.close(self.fd)
