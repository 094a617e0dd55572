package dev.rookery.rules.internal.setup;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Movement;
import dev.rookery.rules.Movement.ColorDependent;
import dev.rookery.rules.internal.geometry.Ray;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;

/** One side's movements, royal types, promotion choices and special squares. */
@Value.Immutable
public abstract class Roles {
  public static Roles standard(Color side) {
    return ImmutableRoles.builder()
        .addRoyals(KING)
        .hasSpareRoyals(false)
        .addPawns(PAWN)
        .addPromotions(QUEEN, ROOK, BISHOP, KNIGHT)
        .promotionSquares(BoardSize.STANDARD.rank(8, side))
        .doubleStepSquares(BoardSize.STANDARD.rank(Ray.DOUBLE_STEP_RANK, side))
        .build();
  }

  public abstract ImmutableMap<PieceType, Movement> movements();

  public abstract ImmutableSet<PieceType> royals();

  /** Returns whether the side may lose any of its royal pieces except the last. */
  public abstract boolean hasSpareRoyals();

  public abstract ImmutableSet<PieceType> pawns();

  /** Returns the pawn types that cannot capture en passant. */
  public abstract ImmutableSet<PieceType> noEnPassant();

  public abstract ImmutableSet<PieceType> promotions();

  public abstract SquareSet promotionSquares();

  public abstract SquareSet doubleStepSquares();

  /** Returns the squares that some types are confined to. */
  public abstract ImmutableMap<PieceType, SquareSet> regions();

  /** Returns the squares that some types cannot stand on, and so may enter only by promoting. */
  public abstract ImmutableMap<PieceType, SquareSet> barredSquares();

  public abstract Roles withMovements(Map<? extends PieceType, ? extends Movement> movements);

  public abstract Roles withRoyals(Iterable<? extends PieceType> types);

  public abstract Roles withPromotions(Iterable<? extends PieceType> types);

  public abstract Roles withPromotionSquares(SquareSet squares);

  public abstract Roles withDoubleStepSquares(SquareSet squares);

  public abstract Roles withHasSpareRoyals(boolean hasSpareRoyals);

  /** Returns these roles with other pawn types, which are then no longer promotion choices. */
  public final Roles withPawnTypes(Set<PieceType> types) {
    return ImmutableRoles.copyOf(this)
        .withPawns(types)
        .withPromotions(Sets.difference(promotions(), types));
  }

  public final Roles barredFromEnPassant(PieceType type) {
    return ImmutableRoles.builder().from(this).addNoEnPassant(type).build();
  }

  /** Returns these roles with a type added, or with a new movement for an existing type. */
  public final Roles with(PieceType type, Movement movement) {
    return withMovements(put(movements(), type, movement));
  }

  public final Roles promotingTo(List<PieceType> types) {
    return withPromotions(Iterables.concat(promotions(), types));
  }

  final Roles withPawnRanks(BoardSize size, Color side) {
    return withPromotionSquares(size.rank(size.ranks(), side))
        .withDoubleStepSquares(size.rank(Ray.DOUBLE_STEP_RANK, side));
  }

  final boolean isSpecial() {
    return !regions().isEmpty()
        || !barredSquares().isEmpty()
        || !noEnPassant().isEmpty()
        || hasSpareRoyals();
  }

  public final Roles withRegion(PieceType type, SquareSet squares) {
    return ImmutableRoles.copyOf(this).withRegions(put(regions(), type, squares));
  }

  public final Roles withBarred(PieceType type, SquareSet squares) {
    return ImmutableRoles.copyOf(this).withBarredSquares(put(barredSquares(), type, squares));
  }

  static <V> ImmutableMap<PieceType, V> put(Map<PieceType, V> map, PieceType type, V value) {
    return ImmutableMap.<PieceType, V>builder().putAll(map).put(type, value).buildKeepingLast();
  }

  final Roles without(PieceType type) {
    return ImmutableRoles.copyOf(this)
        .withRegions(Maps.filterKeys(regions(), other -> !other.equals(type)))
        .withBarredSquares(Maps.filterKeys(barredSquares(), other -> !other.equals(type)))
        .withMovements(Maps.filterKeys(movements(), other -> !other.equals(type)))
        .withRoyals(Sets.difference(royals(), Set.of(type)))
        .withPawns(Sets.difference(pawns(), Set.of(type)))
        .withNoEnPassant(Sets.difference(noEnPassant(), Set.of(type)))
        .withPromotions(Sets.difference(promotions(), Set.of(type)));
  }

  public final boolean promotesToRoyal() {
    return !Collections.disjoint(royals(), promotions());
  }

  /** Applies a function to each set of squares, or empties the pawns' sets if they are unused. */
  final Roles mapSquares(UnaryOperator<SquareSet> function, boolean usesPawnSquares) {
    UnaryOperator<SquareSet> forPawns = usesPawnSquares ? function : squares -> SquareSet.of();
    return ImmutableRoles.copyOf(this)
        .withRegions(Maps.transformValues(regions(), function::apply))
        .withBarredSquares(Maps.transformValues(barredSquares(), function::apply))
        .withPromotionSquares(forPawns.apply(promotionSquares()))
        .withDoubleStepSquares(forPawns.apply(doubleStepSquares()));
  }

  final boolean movesAlikeUnder(Symmetry symmetry, boolean swapsColors) {
    // Black's movement is White's rotated by 180 degrees.
    Symmetry ofMoves = swapsColors ? symmetry.andThen(Symmetry.HALF_TURN) : symmetry;
    return movements().values().stream()
        .allMatch(each -> each.keeps(ofMoves) && !(swapsColors && each instanceof ColorDependent));
  }
}
