package dev.rookery.rules.laws;

import com.google.common.reflect.Reflection;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Makes rules that are right but for one thing. */
final class Tampering {
  private Tampering() {}

  /** Returns rules in which one method's answer is changed, given the position and the answer. */
  @SuppressWarnings("unchecked") // The caller knows the method.
  static <T> Rules answer(Rules rules, String method, BiFunction<Position, T, T> change) {
    return Reflection.newProxy(
        Rules.class,
        (proxy, called, args) -> {
          Object answer = call(rules, called, args);
          return called.getName().equals(method)
              ? change.apply((Position) args[0], (T) answer)
              : answer;
        });
  }

  /**
   * Returns rules in which one method does something else altogether with a position and a move.
   */
  static Rules method(Rules rules, String method, BiFunction<Position, Move, Object> other) {
    return Reflection.newProxy(
        Rules.class,
        (proxy, called, args) ->
            called.getName().equals(method)
                ? other.apply((Position) args[0], (Move) args[1])
                : call(rules, called, args));
  }

  /** Returns rules that see another position than the one that they are asked about. */
  static Rules misreading(Rules rules, UnaryOperator<Position> mistake) {
    return Reflection.newProxy(
        Rules.class,
        (proxy, called, args) -> {
          if (args != null && args[0] instanceof Position position) {
            args[0] = mistake.apply(position);
          }
          return call(rules, called, args);
        });
  }

  private static Object call(Rules rules, Method method, Object[] args) throws Throwable {
    try {
      return method.invoke(rules, args);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
