package keyward.e2e;

import java.io.UncheckedIOException;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Use as {@code @ExtendWith(TmuxCondition.class)}. Skips tests where tmux is missing, or fails them under {@code
 * -Dkeyward.noSkips=true}.
 */
public final class TmuxCondition implements ExecutionCondition {
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        try {
            return ConditionEvaluationResult.enabled(Tmux.execute("", "tmux", "-V"));
        } catch (UncheckedIOException missing) {
            if (Boolean.getBoolean("keyward.noSkips")) {
                throw new IllegalStateException("tmux is not installed, and keyward.noSkips allows no skip", missing);
            }
            String reason = "Skipping " + context.getDisplayName() + ": tmux is not installed";
            System.err.println(reason);
            return ConditionEvaluationResult.disabled(reason);
        }
    }
}
