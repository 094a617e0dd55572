package dev.rookery.rules.laws;

import dev.rookery.core.Rules;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.function.Supplier;

/**
 * Names the rules for a {@code @ForAll} position, game, board or piece, as in
 * {@code @ForAll @Under(MyRules.class) Position position}. On a list, an array or another
 * container, it applies to the elements.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.TYPE_USE})
public @interface Under {
  /** Returns a class that supplies the rules, and has a constructor without parameters. */
  Class<? extends Supplier<? extends Rules>> value();
}
