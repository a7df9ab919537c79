import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.io.IOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.RecordComponentInfo;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A step of the bundle's build, on JDK 25: writes out the {@code equals} and {@code hashCode} of every record in a jar
 * as ordinary code with the same results. Java would assemble each at its first call, and the AOT cache cannot hold
 * what it assembles. See docs/performance.md.
 */
final class PlainRecords {
    private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");

    private final ClassDesc type;
    private final List<RecordComponentInfo> fields;

    private PlainRecords(ClassDesc type, List<RecordComponentInfo> fields) {
        this.type = type;
        this.fields = fields;
    }

    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
                Stream<Path> files = Files.walk(jar.getPath("keyward"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassModel model = ClassFile.of().parse(file);
                var record = model.findAttribute(Attributes.record());
                if (record.isPresent()) {
                    var rewriter = new PlainRecords(model.thisClass().asSymbol(), record.get().components());
                    Files.write(file, ClassFile.of().transformClass(model, rewriter.transform()));
                }
            }
        }
    }

    private ClassTransform transform() {
        return (out, element) -> {
            if (element instanceof MethodModel method && isAssembled(method)) {
                out.withMethodBody(method.methodName(), method.methodType(), method.flags().flagsMask(),
                        method.methodName().equalsString("equals") ? this::writeEquals : this::writeHashCode);
            } else {
                out.with(element);
            }
        };
    }

    /** A method that a record spells out for itself is left alone, and so is {@code toString}. */
    private static boolean isAssembled(MethodModel method) {
        return method.code().stream()
                .flatMap(code -> code.elementStream())
                .anyMatch(step -> step instanceof InvokeDynamicInstruction call
                        && call.bootstrapMethod().owner().equals(ClassDesc.of("java.lang.runtime.ObjectMethods"))
                        && !call.name().equalsString("toString"));
    }

    private void writeEquals(CodeBuilder code) {
        Label same = code.newLabel();
        Label different = code.newLabel();
        code.aload(0).aload(1).if_acmpeq(same);
        code.aload(1).instanceOf(type).ifeq(different);
        for (RecordComponentInfo field : fields) {
            ClassDesc value = field.descriptorSymbol();
            read(code.aload(0), field);
            read(code.aload(1).checkcast(type), field);
            if (value.isPrimitive()) {
                code.invokestatic(box(value), "compare", MethodTypeDesc.of(CD_int, value, value)).ifne(different);
            } else {
                code.invokestatic(OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object)).ifeq(different);
            }
        }
        code.labelBinding(same).iconst_1().ireturn();
        code.labelBinding(different).iconst_0().ireturn();
    }

    private void writeHashCode(CodeBuilder code) {
        code.iconst_0();
        for (RecordComponentInfo field : fields) {
            ClassDesc value = field.descriptorSymbol().isPrimitive() ? field.descriptorSymbol() : CD_Object;
            read(code.bipush(31).imul().aload(0), field);
            code.invokestatic(value.isPrimitive() ? box(value) : OBJECTS, "hashCode", MethodTypeDesc.of(CD_int, value)).iadd();
        }
        code.ireturn();
    }

    private void read(CodeBuilder code, RecordComponentInfo field) {
        code.getfield(type, field.name().stringValue(), field.descriptorSymbol());
    }

    private static ClassDesc box(ClassDesc primitive) {
        Class<?> boxed = MethodType.methodType(Class.forPrimitiveName(primitive.displayName())).wrap().returnType();
        return ClassDesc.of(boxed.getName());
    }
}
