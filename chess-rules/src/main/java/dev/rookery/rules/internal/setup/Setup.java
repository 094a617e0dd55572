package dev.rookery.rules.internal.setup;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleChange;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;

/**
 * How a rule set's game is played, as an immutable value. {@link Naming} says what it is called.
 */
@Value.Immutable
public abstract class Setup {
  public static final ImmutableMap<PieceType, Movement> STANDARD_MOVEMENTS =
      ImmutableMap.<PieceType, Movement>builder()
          .put(PAWN, MovePattern.PAWN)
          .put(KNIGHT, MovePattern.KNIGHT)
          .put(BISHOP, MovePattern.BISHOP)
          .put(ROOK, MovePattern.ROOK)
          .put(QUEEN, MovePattern.QUEEN)
          .put(KING, MovePattern.KING)
          .buildOrThrow();

  /** Used if a type has several promotion choices, which a FEN's {@code +P} cannot express. */
  private static final Part<Board> ORIGINAL_TYPES = Part.types("original-types");

  /** Returns standard chess with the given initial position. */
  public static Setup of(Position start) {
    return ImmutableSetup.builder()
        .white(Roles.standard(WHITE).withMovements(STANDARD_MOVEMENTS))
        .black(Roles.standard(BLACK).withMovements(STANDARD_MOVEMENTS))
        .enPassantSquares(SquareSet.all())
        .castlingKing(KING)
        .addCastlingPartners(ROOK)
        .chess960(false)
        .start(start)
        .moveRule(DrawRule.FIDE_MOVES)
        .repetitionRule(DrawRule.FIDE_REPETITIONS)
        .build();
  }

  abstract Roles white();

  abstract Roles black();

  public abstract SquareSet enPassantSquares();

  public abstract PieceType castlingKing();

  public abstract ImmutableSet<PieceType> castlingPartners();

  /** Returns the file that the king castles from, if it has been chosen. */
  abstract Optional<Integer> chosenKingFile();

  /** Returns the landing files for castling towards the h-file, if they have been chosen. */
  public abstract Optional<CastlingTargets> kingside();

  public abstract Optional<CastlingTargets> queenside();

  public abstract ImmutableMap<PieceType, PiecePromotion> piecePromotions();

  public abstract boolean chess960();

  /** Returns the initial position, which also holds the board size. */
  public abstract Position start();

  public abstract DrawRule moveRule();

  public abstract DrawRule repetitionRule();

  /** Returns every change in force, in order. */
  public abstract ImmutableList<RuleChange> changes();

  /** Returns the changes that the user added, excluding those that other changes added. */
  public abstract ImmutableList<RuleChange> userChanges();

  abstract ImmutableSet<Part<?>> partsOfChanges();

  abstract Setup withWhite(Roles roles);

  abstract Setup withBlack(Roles roles);

  public abstract Setup withEnPassantSquares(SquareSet squares);

  public abstract Setup withCastlingKing(PieceType type);

  public abstract Setup withCastlingPartners(Iterable<? extends PieceType> types);

  public abstract Setup withChosenKingFile(int file);

  public abstract Setup withKingside(CastlingTargets targets);

  public abstract Setup withQueenside(CastlingTargets targets);

  public abstract Setup withChess960(boolean chess960);

  public abstract Setup withStart(Position start);

  public abstract Setup withMoveRule(DrawRule rule);

  public abstract Setup withRepetitionRule(DrawRule rule);

  public final Roles roles(Color side) {
    return side.equals(WHITE) ? white() : black();
  }

  public final ImmutableSet<PieceType> types() {
    return white().movements().keySet();
  }

  /** Returns the types that are pawns for either side. */
  @Value.Derived
  public ImmutableSet<PieceType> pawns() {
    return Sets.union(white().pawns(), black().pawns()).immutableCopy();
  }

  public final boolean hasSpareRoyals() {
    return white().hasSpareRoyals() || black().hasSpareRoyals();
  }

  @Value.Lazy
  public ImmutableMap<Character, PieceType> typesByLetter() {
    ImmutableMap.Builder<Character, PieceType> byLetter = ImmutableMap.builder();
    types().forEach(type -> byLetter.put(type.sanLetter(), type));
    types().forEach(type -> byLetter.put(type.letter(), type));
    return byLetter.buildKeepingLast();
  }

  public final BoardSize size() {
    return start().size();
  }

  public final boolean hasOnlyRoyalKings() {
    return white().royals().equals(Set.of(KING)) && black().royals().equals(Set.of(KING));
  }

  /** Returns whether it is the king and a rook that castle, on the standard board. */
  public final boolean hasStandardCastlingPieces() {
    return size().equals(BoardSize.STANDARD)
        && castlingKing().equals(KING)
        && castlingPartners().equals(Set.of(ROOK));
  }

  /** Returns the file that the king castles from, except in Chess960. */
  public final int kingFile() {
    return chosenKingFile().orElse(size().files() / 2);
  }

  /** Returns the square on which the king lands in a castling move. */
  public final Square kingTarget(Move castling) {
    return Square.of(castlingTargets(castling).kingFile(), castling.from().rank());
  }

  public final Square partnerTarget(Move castling) {
    return Square.of(castlingTargets(castling).partnerFile(), castling.from().rank());
  }

  private CastlingTargets castlingTargets(Move castling) {
    int secondToLast = Math.max(0, size().files() - 2);
    return castling.to().file() > castling.from().file()
        ? kingside().orElse(new CastlingTargets(secondToLast, secondToLast - 1))
        : queenside().orElse(new CastlingTargets(2, 3));
  }

  /** Returns whether a piece is confined or promotes in any way that standard chess lacks. */
  public final boolean hasSpecialRole(Piece piece) {
    return piecePromotions().containsKey(piece.type())
        || roles(piece.color()).noEnPassant().contains(piece.type())
        || roles(piece.color()).regions().containsKey(piece.type())
        || roles(piece.color()).barredSquares().containsKey(piece.type());
  }

  public final boolean hasSpecialRoles() {
    return kingside().isPresent()
        || chosenKingFile().isPresent()
        || queenside().isPresent()
        || !piecePromotions().isEmpty()
        || white().isSpecial()
        || black().isSpecial()
        || !white().pawns().equals(black().pawns());
  }

  /** Returns the part in which a position remembers what its promoted pieces were. */
  @Value.Lazy
  public Part<Board> originalTypes() {
    return piecePromotions().values().stream().allMatch(each -> each.choices().size() <= 1)
        ? Part.PROMOTED_FROM
        : ORIGINAL_TYPES;
  }

  public final Setup withPiecePromotion(PieceType type, List<PieceType> choices, boolean isForced) {
    PiecePromotion promotion = new PiecePromotion(ImmutableSet.copyOf(choices), isForced);
    return withPiecePromotions(Roles.put(piecePromotions(), type, promotion));
  }

  abstract Setup withPiecePromotions(Map<? extends PieceType, ? extends PiecePromotion> promotions);

  /** Returns the parts that positions have: those of the changes, and any for promoted pieces. */
  @Value.Lazy
  public ImmutableSet<Part<?>> parts() {
    return piecePromotions().values().stream().allMatch(each -> each.choices().isEmpty())
        ? partsOfChanges()
        : ImmutableSet.<Part<?>>builder().addAll(partsOfChanges()).add(originalTypes()).build();
  }

  public final SquareSet homeRank(Color side) {
    return size().rank(1, side);
  }

  /** Returns how many royal pieces a side can have in a game. */
  public final int mostRoyals(Color side) {
    Roles roles = roles(side);
    SquareSet atStart = start().board().squares(side, roles.royals());
    int count = atStart.size() + royalsInHand(start(), side);
    boolean isUnlimited =
        roles.promotesToRoyal() || (roles.hasSpareRoyals() && !roles.royals().isEmpty());
    return isUnlimited ? Integer.MAX_VALUE : Math.max(roles.royals().size(), count);
  }

  public final int royalsInHand(Position position, Color side) {
    int count = 0;
    for (PieceType type : roles(side).royals()) {
      count += position.get(Part.POCKETS).count(Piece.of(side, type));
    }
    return count;
  }

  /**
   * Returns whether another setup has the same pieces, roles and board. The irrelevant attributes
   * are the ones listed here, so that a new attribute counts as a difference by default.
   */
  public final boolean hasThePiecesOf(Setup standard) {
    return size().equals(standard.size())
        && equals(
            ImmutableSetup.copyOf(standard)
                .withChess960(chess960())
                .withStart(start())
                .withMoveRule(moveRule())
                .withRepetitionRule(repetitionRule())
                .withChanges(changes())
                .withUserChanges(userChanges())
                .withPartsOfChanges(partsOfChanges()));
  }

  public final Setup withRoles(Color side, UnaryOperator<Roles> change) {
    return side.equals(WHITE) ? withWhite(change.apply(white())) : withBlack(change.apply(black()));
  }

  public final Setup withRoles(UnaryOperator<Roles> change) {
    return withRoles(WHITE, change).withRoles(BLACK, change);
  }

  public final void requireType(PieceType type) {
    checkArgument(types().contains(type), "these rules have no movement for the %s", type);
  }

  public final Setup withPartsOf(RuleChange change) {
    Set<Part<?>> all = new LinkedHashSet<>(partsOfChanges());
    if (change instanceof RuleChange.Drops) {
      all.add(Part.POCKETS);
    }
    // A FEN must not depend on the order in which a set happens to iterate.
    change.parts().stream().sorted(Comparator.comparing(Part::name)).forEach(all::add);
    checkArgument(
        all.stream().map(Part::name).distinct().count() == all.size(),
        "two different parts have the same name, among %s",
        all);
    return ImmutableSetup.copyOf(this).withPartsOfChanges(all);
  }

  /** Adds a change to the setup it prepared. The changes that it added are not the user's. */
  public final Setup with(RuleChange change, Setup unprepared) {
    return ImmutableSetup.builder()
        .from(this)
        .addChanges(change)
        .userChanges(unprepared.userChanges())
        .addUserChanges(change)
        .build();
  }

  public final Setup withoutCastling() {
    return withCastlingPartners(Set.of()).withStart(start().withCastlingRooks(SquareSet.of()));
  }

  /** Returns this setup with a type removed, also from every role and the initial position. */
  public final Setup without(PieceType type) {
    Set<PieceType> gone = Set.of(type);
    SquareSet squares = start().board().squares(type);
    Position start = start().withCastlingRooks(start().castlingRooks().difference(squares));
    Map<PieceType, PiecePromotion> promotions = new LinkedHashMap<>(piecePromotions());
    promotions.remove(type);
    promotions.values().removeIf(promotion -> promotion.choices().contains(type));
    Setup rest =
        withRoles(roles -> roles.without(type))
            .withPiecePromotions(promotions)
            .withCastlingPartners(Sets.difference(castlingPartners(), gone))
            .withStart(start.withBoard(start.board().without(squares)));
    return type.equals(castlingKing()) ? rest.withoutCastling() : rest;
  }

  public final Setup withOnly(Set<PieceType> kept) {
    Setup rest = this;
    for (PieceType type : Sets.difference(types(), kept)) {
      rest = rest.without(type);
    }
    return rest;
  }

  /** Returns this setup with another board size, cropping the start and moving the pawn ranks. */
  public final Setup withSize(BoardSize size) {
    // A pawn that started on Black's first rank would make that rank a legal place for pawns.
    SquareSet stranded = start().board().squares(pawns()).intersection(size.rank(1, BLACK));
    Board cut = start().board().without(stranded).withSize(size);
    return withStart(Position.of(cut, WHITE))
        .withWhite(white().withPawnRanks(size, WHITE))
        .withBlack(black().withPawnRanks(size, BLACK));
  }

  /** Returns the movements that are not those of standard chess. */
  public final Map<PieceType, Movement> unusualMovements(Color side) {
    return Maps.filterEntries(
        roles(side).movements(), entry -> !STANDARD_MOVEMENTS.entrySet().contains(entry));
  }
}
