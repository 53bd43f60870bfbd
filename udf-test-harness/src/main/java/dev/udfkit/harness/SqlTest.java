package dev.udfkit.harness;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Marks a test that takes a fresh {@link SqlSession}, which its {@code @BeforeEach} methods can take too. On a class,
 * it gives one to every kind of test there, such as a {@code @ParameterizedTest}.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
@Test
@ExtendWith(SqlSessionResolver.class)
public @interface SqlTest {}
