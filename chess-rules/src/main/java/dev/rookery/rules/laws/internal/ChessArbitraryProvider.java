package dev.rookery.rules.laws.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Board;
import dev.rookery.core.Game;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.ChessArbitraries;
import dev.rookery.rules.laws.Under;
import java.lang.reflect.Constructor;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;

/**
 * Makes {@code @ForAll} work for chess values. This provider is registered only on the class path:
 * a module that declares a service cannot be resolved without jqwik, which is optional.
 */
public final class ChessArbitraryProvider implements ArbitraryProvider {
  private static final ImmutableMap<Class<?>, Function<Rules, Arbitrary<?>>> BY_TYPE =
      ImmutableMap.of(
          Square.class,
          rules -> ChessArbitraries.squares(rules.initialPosition().size()),
          SquareSet.class,
          rules -> ChessArbitraries.squareSets(rules.initialPosition().size()),
          PieceType.class,
          rules -> Arbitraries.of(rules.pieceTypes()),
          Piece.class,
          rules -> ChessArbitraries.pieces(rules.pieceTypes()),
          Board.class,
          rules -> ChessArbitraries.boards(rules.pieceTypes(), rules.initialPosition().size()),
          MovePattern.class,
          rules -> ChessArbitraries.movePatterns(),
          Position.class,
          ChessArbitraries::positions,
          Game.class,
          ChessArbitraries::games);

  @Override
  public boolean canProvideFor(TypeUsage type) {
    return BY_TYPE.containsKey(type.getRawType()) || type.isAnnotated(Under.class);
  }

  /** Outranks jqwik's own providers, which would fill a container under standard rules. */
  @Override
  public int priority() {
    return 1;
  }

  @Override
  public Set<Arbitrary<?>> provideFor(TypeUsage type, SubtypeProvider subtypes) {
    Optional<Under> under = type.findAnnotation(Under.class);
    Function<Rules, Arbitrary<?>> arbitrary = BY_TYPE.get(type.getRawType());
    if (arbitrary == null) {
      return contained(type, under.orElseThrow(), subtypes);
    }
    return Set.of(arbitrary.apply(under.isPresent() ? rules(under.get()) : RuleSet.standard()));
  }

  /** Passes a container's annotation on to its elements. */
  private static Set<Arbitrary<?>> contained(
      TypeUsage type, Under under, SubtypeProvider subtypes) {
    checkArgument(
        holdsChess(type),
        "@Under names rules, but %s holds no position, game, board, square or piece",
        type);
    Optional<TypeUsage> component = type.getComponentType();
    if (component.isPresent()) {
      return subtypes.apply(component.get().withAnnotation(under)).stream()
          .<Arbitrary<?>>map(element -> element.array(type.getRawType()))
          .collect(toImmutableSet());
    }
    TypeUsage[] arguments = type.getTypeArguments().toArray(TypeUsage[]::new);
    for (int i = 0; i < arguments.length; i++) {
      if (holdsChess(arguments[i]) && !arguments[i].isAnnotated(Under.class)) {
        arguments[i] = arguments[i].withAnnotation(under);
      }
    }
    return subtypes.apply(TypeUsage.of(type.getRawType(), arguments));
  }

  private static boolean holdsChess(TypeUsage type) {
    return BY_TYPE.containsKey(type.getRawType())
        || Stream.concat(type.getComponentType().stream(), type.getTypeArguments().stream())
            .anyMatch(ChessArbitraryProvider::holdsChess);
  }

  private static Rules rules(Under annotation) {
    try {
      Constructor<? extends Supplier<? extends Rules>> constructor =
          annotation.value().getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance().get();
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          "@Under cannot call the constructor without parameters of " + annotation.value(), e);
    }
  }
}
