package dev.udfkit.verifier.link;

/** A reference that the JVM would refuse. */
record Miss(Kind kind, Reference target, Site site) {
    enum Kind {
        NO_CLASS("NoClassDefFoundError"),
        NO_MEMBER("NoSuchMethodError"),
        NOT_ACCESSIBLE("IllegalAccessError"),
        CHANGED("IncompatibleClassChangeError"),
        NOT_IMPLEMENTED("AbstractMethodError"),
        TOO_NEW("UnsupportedClassVersionError");

        private final String error;

        Kind(String error) {
            this.error = error;
        }
    }

    /** What the JVM throws. */
    String error() {
        return kind == Kind.NO_MEMBER && !target.isCall() ? "NoSuchFieldError" : kind.error;
    }
}
