package dev.udfkit.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.udfkit.processor.model.Leaf;
import dev.udfkit.processor.model.ValueType;
import org.jspecify.annotations.Nullable;

/** How generated code handles a boolean or a number, whether the author's type is the primitive or its box. */
record Unboxed(Leaf leaf, TypeName primitive, boolean boxed) {
    static @Nullable Unboxed of(ValueType type) {
        if (type instanceof ValueType.Simple simple && simple.leaf().isUnboxed()) {
            return new Unboxed(simple.leaf(), Names.of(type.mirror()).unbox(), !type.isJavaPrimitive());
        }
        return null;
    }

    /** The type in which a column holds it. */
    TypeName wide() {
        return leaf.isFloating() ? TypeName.DOUBLE : TypeName.LONG;
    }

    /** Such as {@code Int}. */
    String title() {
        String name = primitive.toString();
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    String readerKind() {
        return leaf == Leaf.BOOLEAN ? "Boolean" : leaf.isFloating() ? "Double" : "Long";
    }

    /** Hive has its own classes for three of these, beside Hadoop's of the same names. */
    ClassName writable() {
        boolean hivesOwn = leaf == Leaf.TINYINT || leaf == Leaf.SMALLINT || leaf == Leaf.DOUBLE;
        String name = title() + "Writable";
        return hivesOwn ? Names.hive("serde2.io", name) : ClassName.get("org.apache.hadoop.io", name);
    }

    /** Gives a value exactly the parameter's type, so that Java chooses the same overload as SQL did. */
    CodeBlock asParameter(CodeBlock value) {
        boolean exact = leaf == Leaf.BOOLEAN || primitive.equals(wide());
        CodeBlock narrowed = exact ? value : CodeBlock.of("($T) $L", primitive, value);
        return boxed ? CodeBlock.of("$T.valueOf($L)", primitive.box(), narrowed) : narrowed;
    }
}
