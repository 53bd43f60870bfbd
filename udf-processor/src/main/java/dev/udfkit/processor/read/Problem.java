package dev.udfkit.processor.read;

import java.util.Locale;

/** Every message of the processor. Each is tagged with its name, to search the docs for. */
public enum Problem {
    BAD_NAME("'%s' cannot be the name of a function. Use ASCII letters, digits and underscores, and no digit first."),
    BAD_CLASS_NAME("'%s' cannot be the name of a class. Give className a simple or a qualified Java name."),
    CLASS_NAMES_DIFFER("The overloads of %s ask for two classes, %s and %s. Give className once."),
    DUPLICATE_NAME(
            "The name %s is already taken in %s. Put all overloads of a name in one class, or choose another name."),
    DUPLICATE_CLASS("%s and %s would both generate the class %s. Rename one, or give it a className."),
    CLASS_EXISTS("The class %s, which %s would generate, already exists. Rename it, or give a className."),
    SHADOWS_BUILT_IN("%s is also a built-in function of Hive, which this one would hide. Choose another name."),
    AMBIGUOUS_OVERLOAD("%s is ambiguous: SQL cannot tell it from %s. Remove one, or change a parameter's SQL type."),
    PRIVATE("%s is private, so generated code cannot use it. Remove the word private."),
    NOT_PUBLIC("%s is out of reach of the generated class, which is in %s. Make it public."),
    NOT_CONSTRUCTIBLE("%s cannot be instantiated. Make it a concrete top-level or static class%s."),
    NO_CONSTRUCTOR("%s needs a constructor that is not private, and has no parameters or only @Constant ones."),
    UNMARKED_CONSTANT("Mark %s with @Constant too: SQL must supply every parameter of this constructor."),
    MISPLACED_CONSTANT("@Constant belongs on a parameter of the constructor. Move %s there, and drop static."),
    CONSTANT_WITH_VARARGS("Varargs cannot be combined with @Constant parameters. Take a List instead."),
    NULLABLE_PRIMITIVE("%s is a primitive and cannot be null. Use its box, or remove @Nullable."),
    THROWS_THROWABLE("%s declares a Throwable that is not an Exception. Declare an Exception instead."),
    NO_RESULT("%s returns void. Return the value that SQL should see."),
    UNSUPPORTED_TYPE("Unsupported type %s%s. %s"),
    RECURSIVE_TYPE("%s is recursive%s, and no SQL type contains itself. Flatten it, for example into a List."),
    RAW_TYPE("The raw type %s is unsupported%s, since it says nothing of its contents. Add type arguments."),
    MAP_KEY("The key of a SQL map must be a primitive type, not %s%s. Use a List of records instead."),
    DECIMAL_NEEDS_PRECISION("A BigDecimal in a result%s has no SQL type. Add @Decimal(precision = ..., scale = ...)."),
    BAD_DECIMAL("Hive has no decimal(%s,%s)%s. The precision is from 1 to 38, and the scale from 0 to the precision."),
    EMPTY_STRUCT("%s has no fields%s, and a struct needs one. Add a field."),
    DUPLICATE_FIELD("In %s%s, two fields are both %s, ignoring case and underscores. Rename one."),
    STRUCT_NOT_BUILDABLE("%s cannot be built%s. Give it a constructor that takes every field, or one with no"
            + " parameters together with setters or fields that are neither private nor final."),
    FIELD_NOT_READABLE("The field %s of %s cannot be read%s. Add a getter, or remove the word private."),
    UNBOUND_VARIABLE("The type variable %s of the result occurs in no %s, so its SQL type is unknown. Use it there,"
            + " or return a fixed type."),
    NO_ROWS("%s gives no rows. End its parameters with a Consumer and return void, or return an Iterable or a Stream."),
    TWO_KINDS("%s is marked as both a scalar and a table function. Keep one annotation."),
    MISSING_METHOD("The aggregate %s has no @%s method. Add one, such as: %s"),
    REPEATED_METHOD("An aggregate has only one @%s method. Remove the annotation from the others."),
    BAD_METHOD("A @%s method must have the form: %s"),
    STRAY_METHOD("@%s means nothing outside an aggregate. Mark the class with @AggregateFunction."),
    NO_STATE("The aggregate %s has no fields to carry between stages. Add some, or @SaveState and @RestoreState."),
    RECORD_AGGREGATE("An aggregate changes its fields, so %s cannot be a record. Make it a class."),
    CONSTRUCTORS_ALIKE("Two constructors of the aggregate %s take as many parameters. Keep one of them."),
    NEVER_CLOSED("No engine closes the state of an aggregate, so close() of %s is never called."),
    BAD_EXAMPLE("An @Example needs a call, and a result or fails but not both."),
    STRAY_EXAMPLE("This @Example belongs to no one function. Move it to the annotated method."),
    CANNOT_WRITE("Cannot write %s: %s");

    private final String template;

    Problem(String template) {
        this.template = template;
    }

    String message(Object... arguments) {
        return template.formatted(arguments) + " [udfkit:"
                + name().toLowerCase(Locale.ROOT).replace('_', '-') + "]";
    }
}
