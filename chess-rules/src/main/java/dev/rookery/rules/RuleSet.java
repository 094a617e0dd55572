package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Claim;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.internal.Implementation;
import dev.rookery.rules.internal.ResolvedPly;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.geometry.Rays;
import dev.rookery.rules.internal.setup.CastlingTargets;
import dev.rookery.rules.internal.setup.DrawRule;
import dev.rookery.rules.internal.setup.Naming;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.PiecePromotion;
import dev.rookery.rules.internal.setup.RoleChecks;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.SetupSymmetry;
import dev.rookery.rules.internal.setup.Stages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The rules of standard chess, plus any pieces and {@linkplain RuleChange rule changes} you add.
 *
 * <p>A rule set maps each piece type to its {@link Movement}. It also defines the <em>roles</em> of
 * the pieces: which are royal, which are pawns, and how castling, en passant and promotion work.
 * Rule sets are immutable values, so any number can be in use at once. Equality ignores the
 * variants registered with {@link #knowing} and the use of {@linkplain #withoutFastPaths fast
 * paths}.
 *
 * <p>Methods that take a {@link Position} throw {@link InvalidPositionException} if a piece has no
 * movement, or if a side has an impossible number of royal pieces. Methods that take a {@link
 * Board} need no kings and ignore rule changes. Every {@code with} method throws {@link
 * IllegalArgumentException} if it needs a type that the rules do not have, or if a rule change
 * {@linkplain RuleChange#conflict conflicts} with the result.
 *
 * <pre>{@code
 * PieceType archbishop = PieceType.of('A', "archbishop");
 * RuleSet rules = RuleSet.standard().with(archbishop, Betza.parse("BN"));
 * rules.isCheck(Fen.parse(rules, "k7/8/1A6/8/8/8/8/K7 b")); // => true
 * }</pre>
 */
public final class RuleSet implements Rules {
  static final Setup STANDARD_SETUP = Setup.of(StartingPositions.of(StartingPositions.STANDARD));
  private static final RuleSet STANDARD =
      new RuleSet(STANDARD_SETUP, Naming.none(), VariantNames.NONE, true);

  final Setup setup;
  final Naming naming;
  private final VariantNames names;
  private final boolean usesFastPaths;
  private final Pieces pieces;
  private final Definition definition;
  private final Stages stages;
  private final Draws draws;
  private final Supplier<Boolean> isCustom;

  /**
   * Chosen on first use, since most rule sets are only a step towards another. A race between
   * threads is harmless, because an implementation has only final fields.
   */
  private @Nullable Implementation fastest;

  RuleSet(Setup setup, Naming naming, VariantNames names, boolean usesFastPaths) {
    this.naming = naming;
    this.setup = setup;
    this.names = names;
    this.usesFastPaths = usesFastPaths;
    stages = new Stages(this, setup.changes());
    pieces = new Pieces(setup, movementsOf(setup));
    definition = new Definition(setup, stages, pieces);
    draws = new Draws(setup, stages, pieces);
    isCustom = Suppliers.memoize(() -> VariantNames.differsFromItsName(this));
  }

  private static List<PieceMovement> movementsOf(Setup setup) {
    List<PieceMovement> movements = new ArrayList<>();
    for (Color side : Color.values()) {
      for (Map.Entry<PieceType, Movement> entry : setup.roles(side).movements().entrySet()) {
        Rays rays = entry.getValue() instanceof MovePattern pattern ? pattern.rays() : null;
        movements.add(
            new PieceMovement(setup, Piece.of(side, entry.getKey()), entry.getValue(), rays));
      }
    }
    return movements;
  }

  /** Returns the implementation that can handle a position, or throws if none can. */
  Implementation implementation(Position position) {
    Implementation chosen = fastest;
    if (chosen == null) {
      chosen =
          usesFastPaths ? Implementations.choose(setup, stages, pieces, definition) : definition;
      fastest = chosen;
    }
    if (chosen.accepts(position)) {
      return chosen;
    } else if (definition.accepts(position)) {
      return definition;
    }
    throw new InvalidPositionException(validate(position));
  }

  private RuleSet with(Setup changed) {
    return of(changed, naming, names);
  }

  private RuleSet of(Setup setup, Naming naming, VariantNames names) {
    RoleChecks.check(setup);
    RuleSet rules = new RuleSet(setup, naming, names, usesFastPaths);
    for (RuleChange change : setup.changes()) {
      Optional<String> conflict = change.conflict(rules);
      checkArgument(conflict.isEmpty(), "%s", conflict.orElse(""));
    }
    return rules;
  }

  /** Returns the rules of standard chess. */
  public static RuleSet standard() {
    return STANDARD;
  }

  /** Returns Chess960, starting from the standard array. */
  public static RuleSet chess960() {
    return STANDARD.withChess960();
  }

  /**
   * Returns Chess960 from one of its starting positions, in the usual numbering where 518 is the
   * standard array.
   *
   * @throws IllegalArgumentException if the number is outside 0 to 959
   */
  public static RuleSet chess960(int number) {
    return chess960().withInitialPosition(StartingPositions.of(number));
  }

  /**
   * Returns these rules with a rule change added after the existing ones.
   *
   * @throws IllegalArgumentException if the change is already present or is incompatible with these
   *     rules; the message says why
   */
  public RuleSet with(RuleChange change) {
    checkArgument(!setup.changes().contains(change), "%s is in force already", change.name());
    RuleSet prepared = change.prepare(with(setup.withPartsOf(change)));
    Set<PieceType> addedTypes = Sets.difference(prepared.pieceTypes(), pieceTypes());
    return of(
        prepared.setup.with(change, setup),
        prepared.naming.with(change, naming, addedTypes),
        names.withBaseIfAbsent(this));
  }

  /** Returns every rule change in order, including those that other changes added. */
  public ImmutableList<RuleChange> changes() {
    return setup.changes();
  }

  /**
   * Returns these rules with a piece type added, or with a new movement for an existing type. To
   * let pawns promote to an added piece, also call {@link #promotingTo}.
   *
   * @throws IllegalArgumentException if another type has its letter
   */
  public RuleSet with(PieceType type, Movement movement) {
    for (char letter : List.of(type.letter(), type.sanLetter())) {
      PieceType holder = pieceType(letter).orElse(type);
      checkArgument(holder.equals(type), "the letter %s is already the %s's", letter, holder);
    }
    return with(setup.withRoles(roles -> roles.with(type, movement)));
  }

  /** Returns these rules with a new movement for one side's pieces of an existing type. */
  public RuleSet withMovement(Piece piece, Movement movement) {
    setup.requireType(piece.type());
    return with(setup.withRoles(piece.color(), roles -> roles.with(piece.type(), movement)));
  }

  /**
   * Returns these rules with a piece type removed, also from every role and from the initial
   * position. Its letter can then be used for another type.
   */
  public RuleSet without(PieceType type) {
    setup.requireType(type);
    return with(setup.without(type));
  }

  /**
   * Returns these rules with exactly the given types royal. A side is in check when any of its
   * royal pieces is attacked. With no royal types there is no check, and any piece may be captured.
   */
  public RuleSet withRoyals(PieceType... types) {
    return with(setup.withRoles(roles -> roles.withRoyals(List.of(types))));
  }

  /** Returns these rules with one side's {@linkplain #withRoyals(PieceType...) royal types} set. */
  public RuleSet withRoyals(Color side, PieceType... types) {
    return with(setup.withRoles(side, roles -> roles.withRoyals(List.of(types))));
  }

  /**
   * Returns these rules with spare royal pieces for one side, as in Spartan chess. That side may
   * have any number of royal pieces, promote to them, and lose all but one. It is in check only
   * when all of them are attacked, and a king that it can spare may castle through an attack.
   */
  public RuleSet withSpareRoyals(Color side) {
    return with(setup.withRoles(side, roles -> roles.withHasSpareRoyals(true)));
  }

  /** Returns whether a side has {@linkplain #withSpareRoyals spare royal pieces}. */
  public boolean hasSpareRoyals(Color side) {
    return setup.roles(side).hasSpareRoyals();
  }

  /**
   * Returns these rules with exactly the given types as pawns. Pawns promote, reset the halfmove
   * clock, and capture and are captured en passant. The types are removed from the promotion
   * choices.
   */
  public RuleSet withPawns(PieceType... types) {
    return with(setup.withRoles(roles -> roles.withPawnTypes(ImmutableSet.copyOf(types))));
  }

  /** Returns these rules with one side's {@linkplain #withPawns(PieceType...) pawn types} set. */
  public RuleSet withPawns(Color side, PieceType... types) {
    return with(setup.withRoles(side, roles -> roles.withPawnTypes(ImmutableSet.copyOf(types))));
  }

  /** Returns these rules with a piece that cannot capture en passant, even if it is a pawn. */
  public RuleSet withoutEnPassant(Piece piece) {
    setup.requireType(piece.type());
    return with(setup.withRoles(piece.color(), roles -> roles.barredFromEnPassant(piece.type())));
  }

  /**
   * Returns these rules with pawns promoting to these types too.
   *
   * @throws IllegalArgumentException for a pawn, or for the king while it is royal
   */
  public RuleSet promotingTo(PieceType... types) {
    return with(setup.withRoles(roles -> roles.promotingTo(List.of(types))));
  }

  /**
   * Returns these rules with pawns promoting to these types only.
   *
   * @throws IllegalArgumentException if there are none, or {@link #promotingTo} would reject one
   */
  public RuleSet withPromotions(Iterable<PieceType> types) {
    checkArgument(!Iterables.isEmpty(types), "pawns need a piece to promote to");
    return with(setup.withRoles(roles -> roles.withPromotions(types)));
  }

  /**
   * Returns these rules with one side's pawns promoting to these types only. With none, they cannot
   * enter their promotion squares.
   *
   * @throws IllegalArgumentException if {@link #promotingTo} would reject one of the types
   */
  public RuleSet withPromotions(Color side, Iterable<PieceType> types) {
    return with(setup.withRoles(side, roles -> roles.withPromotions(types)));
  }

  /** Returns the types that a pawn of either side may promote to. */
  public ImmutableList<PieceType> promotions() {
    return ImmutableList.copyOf(
        Sets.union(setup.roles(WHITE).promotions(), setup.roles(BLACK).promotions()));
  }

  /** Returns the types that one side's pawns may promote to. */
  public ImmutableList<PieceType> promotions(Color side) {
    return setup.roles(side).promotions().asList();
  }

  /**
   * Returns these rules with the squares on which one side's pawns must promote. An en passant
   * capture promotes only on the last rank.
   */
  public RuleSet withPromotionSquares(Color side, SquareSet squares) {
    return with(setup.withRoles(side, roles -> roles.withPromotionSquares(squares)));
  }

  /** Returns where one side's pawns promote. */
  public SquareSet promotionSquares(Color side) {
    return setup.roles(side).promotionSquares().intersection(setup.size().squares());
  }

  /**
   * Returns these rules with a type that may promote to any of the given choices, on a move that
   * starts or ends on one of its side's {@linkplain #promotionSquares promotion squares}. The
   * position records the piece's {@linkplain #originalType original type}.
   *
   * <p>A pawn promotes only on a move that ends on such a square, and has these choices in addition
   * to its {@link #promotions}. For a pawn the choices may be empty, which just makes promotion
   * optional before the last rank.
   *
   * @throws IllegalArgumentException if any of the types is royal, or a choice is a pawn
   */
  public RuleSet withOptionalPromotion(PieceType type, PieceType... choices) {
    return with(setup.withPiecePromotion(type, List.of(choices), /* isForced= */ false));
  }

  /** Like {@link #withOptionalPromotion}, but the type must promote whenever it can. */
  public RuleSet withForcedPromotion(PieceType type, PieceType... choices) {
    return with(setup.withPiecePromotion(type, List.of(choices), /* isForced= */ true));
  }

  @Override
  public ImmutableList<PieceType> piecePromotions(PieceType type) {
    PiecePromotion promotion = setup.piecePromotions().get(type);
    return promotion == null ? ImmutableList.of() : promotion.choices().asList();
  }

  /**
   * Returns the type that the piece on a square had before it was promoted, or else its current
   * type. A standard pawn promotion is recorded only if the rules have {@link Part#PROMOTED}.
   *
   * @throws IllegalArgumentException if there is no piece on the square
   */
  public PieceType originalType(Position position, Square square) {
    Piece piece = pieceOn(position.board(), square);
    return position.get(Part.PROMOTED).contains(square)
        ? pawnTypes().stream().findFirst().orElse(piece.type())
        : position.get(setup.originalTypes()).pieceAt(square).orElse(piece).type();
  }

  /**
   * Returns these rules with one side's pieces of a type confined to the given squares. They cannot
   * move to, attack or be dropped on any other square, although a rider may cross one.
   */
  public RuleSet withRegion(Piece piece, SquareSet squares) {
    setup.requireType(piece.type());
    return with(setup.withRoles(piece.color(), roles -> roles.withRegion(piece.type(), squares)));
  }

  /**
   * Returns these rules with squares that one side's pieces of a type cannot stand on. The pieces
   * still attack those squares, but can move there only by promoting, like a shogi pawn on the last
   * rank. For a pawn, these squares replace the standard limits on where it stands and is dropped.
   */
  public RuleSet withBarredSquares(Piece piece, SquareSet squares) {
    setup.requireType(piece.type());
    return with(setup.withRoles(piece.color(), roles -> roles.withBarred(piece.type(), squares)));
  }

  /**
   * Returns whether the roles go beyond those of chess: a region, barred squares, a piece's own
   * promotion, spare royal pieces, other landing squares for castling, or pawns that differ by side
   * or lack en passant. If so, the {@linkplain #movement movements} alone do not determine the
   * moves, and a search that relies on them must allow for that.
   */
  public boolean hasSpecialRoles() {
    return setup.hasSpecialRoles();
  }

  /** Returns where one side's pieces of a type may stand, given their region and barred squares. */
  public SquareSet standingSquares(Piece piece) {
    setup.requireType(piece.type());
    return pieces.standingSquares(piece);
  }

  /**
   * Returns these rules with one side's double step allowed from the given squares instead of its
   * second rank. This applies to every move marked {@code i} in Betza text, or {@code fromRank(2)}.
   */
  public RuleSet withDoubleStep(Color side, SquareSet squares) {
    return with(setup.withRoles(side, roles -> roles.withDoubleStepSquares(squares)));
  }

  /** Returns these rules with a capture en passant allowed only onto these squares. */
  public RuleSet withEnPassantSquares(SquareSet squares) {
    return with(setup.withEnPassantSquares(squares));
  }

  /**
   * Returns these rules with the given types as the castling king and its partners. Except in
   * Chess960, the king castles from the e-file (just right of the middle on a board of another
   * size) and the partners from the corners. By default the king lands on the c-file or the
   * second-to-last file, so the board needs at least five files.
   */
  public RuleSet withCastling(PieceType king, PieceType... partners) {
    return with(setup.withCastlingKing(king).withCastlingPartners(List.of(partners)));
  }

  /**
   * Returns these rules with another square for the king to castle from. It is given for White, and
   * Black's is on the same file.
   *
   * @throws IllegalArgumentException unless it is on the first rank
   */
  public RuleSet withCastlingFrom(Square king) {
    checkArgument(setup.homeRank(WHITE).contains(king), "give White's square, on rank 1");
    return with(setup.withChosenKingFile(king.file()));
  }

  /**
   * Returns these rules with other landing squares for castling towards the h-file. They are given
   * for White, and Black's are on the same files.
   *
   * @throws IllegalArgumentException unless they are two different squares of the first rank
   */
  public RuleSet withKingsideCastling(Square king, Square partner) {
    return with(setup.withKingside(castlingTargets(king, partner)));
  }

  /** Like {@link #withKingsideCastling}, but for castling towards the a-file. */
  public RuleSet withQueensideCastling(Square king, Square partner) {
    return with(setup.withQueenside(castlingTargets(king, partner)));
  }

  private static CastlingTargets castlingTargets(Square king, Square partner) {
    checkArgument(
        king.rank() == 0 && partner.rank() == 0, "give White's landing squares, on rank 1");
    return new CastlingTargets(king.file(), partner.file());
  }

  @Override
  public Square castlingTarget(Position position, Move castling) {
    return setup.kingTarget(castling);
  }

  /** Returns these rules without castling, and with no castling rights in the initial position. */
  public RuleSet withoutCastling() {
    return with(setup.withoutCastling());
  }

  /** Returns these rules with Chess960's castling, which is allowed from any files. */
  public RuleSet withChess960() {
    return isChess960() ? this : with(setup.withChess960(true));
  }

  RuleSet withoutChess960() {
    return isChess960()
        ? with(setup.withChess960(false).withStart(STANDARD.initialPosition()))
        : this;
  }

  /**
   * Returns these rules with another board size. Pawns promote on its last rank and double-step
   * from its second. The initial position is cropped to fit, so call {@link #withInitialPosition}
   * next.
   */
  public RuleSet withBoardSize(BoardSize size) {
    return with(setup.withSize(size));
  }

  /**
   * Returns these rules with another starting position.
   *
   * @throws InvalidPositionException if no game can start from it
   */
  public RuleSet withInitialPosition(Position position) {
    Board board = fitted(position.board());
    RuleSet rules = with(setup.withStart(position.withBoard(board)));
    Game unused = Game.of(rules, rules.initialPosition()); // Throws if the position is invalid.
    return rules;
  }

  /**
   * Returns these rules with other limits on the moves per side without a capture or a pawn move.
   *
   * @param claim the number after which a draw may be claimed (FIDE: 50), or 0 for never
   * @param automatic the number after which the game is drawn (FIDE: 75), or 0 for never
   */
  public RuleSet withMoveRule(int claim, int automatic) {
    return with(setup.withMoveRule(new DrawRule(claim, automatic)));
  }

  /**
   * Returns these rules with other limits on how many times a position may occur.
   *
   * @param claim the number at which a draw may be claimed (FIDE: 3), or 0 for never
   * @param automatic the number at which the game is drawn (FIDE: 5), or 0 for never
   */
  public RuleSet withRepetitionRule(int claim, int automatic) {
    return with(setup.withRepetitionRule(new DrawRule(claim, automatic)));
  }

  /**
   * Returns these rules with a name for the PGN {@code Variant} tag. The name covers everything
   * that has been added so far.
   *
   * @throws IllegalArgumentException if the name is blank or has a control character
   */
  public RuleSet withName(String name) {
    checkArgument(
        !name.isBlank() && CharMatcher.javaIsoControl().matchesNoneOf(name),
        "a variant's name is one line of text");
    return of(setup, naming.named(name, setup), names.withBaseIfAbsent(this));
  }

  /**
   * Returns equal rules that always use the definition: the slow reference implementation, which
   * lists the possible moves, plays each one and inspects the result. The law kit compares against
   * it. The results are the same, except possibly for the order of lists.
   */
  public RuleSet withoutFastPaths() {
    return usesFastPaths ? new RuleSet(setup, naming, names, false) : this;
  }

  /** Returns these rules with a rule change registered by its name, for {@link #variant}. */
  public RuleSet knowing(RuleChange change) {
    return knowing(Map.of(change.name(), rules -> rules.with(change)));
  }

  /**
   * Returns these rules with a complete rule set registered, so that {@link #variant} finds it by
   * its {@link #variantName}.
   *
   * @throws IllegalArgumentException if {@code game} has no name
   */
  public RuleSet knowing(RuleSet game) {
    return new RuleSet(setup, naming, names.withGame(game), usesFastPaths);
  }

  /**
   * Returns these rules with more names registered for {@link #variant}. Each function is called
   * with these rules without their rule changes. It may throw {@link IllegalArgumentException} to
   * say why the variant cannot be played.
   */
  public RuleSet knowing(Map<String, UnaryOperator<RuleSet>> variants) {
    return new RuleSet(setup, naming, names.with(variants), usesFastPaths);
  }

  RuleSet withKnown(ImmutableMap<String, UnaryOperator<RuleSet>> known) {
    return known.equals(names.known())
        ? this
        : new RuleSet(setup, naming, new VariantNames(known, names.base()), usesFastPaths);
  }

  /**
   * Returns whether these rules, except castling, behave the same after the board is transformed by
   * the symmetry, and the colours are swapped if {@code swapsColors} is true. The result is based
   * on the roles, and on what the {@linkplain Movement#keeps movements} and the {@linkplain
   * RuleChange#keeps rule changes} claim.
   */
  public boolean keeps(Symmetry symmetry, boolean swapsColors) {
    boolean hasRankedMoves = pieces.movements().stream().anyMatch(PieceMovement::hasRankedMoves);
    return SetupSymmetry.keeps(setup, symmetry, swapsColors, hasRankedMoves)
        && setup.userChanges().stream()
            .allMatch(change -> change.keeps(this, symmetry, swapsColors));
  }

  /**
   * Returns how a type of piece moves; White's, if the sides differ.
   *
   * @throws IllegalArgumentException if these rules do not have it
   */
  public Movement movement(PieceType type) {
    return movement(type, WHITE);
  }

  /**
   * Returns how one side's pieces of a type move.
   *
   * @throws IllegalArgumentException if these rules do not have it
   */
  public Movement movement(PieceType type, Color side) {
    Movement movement = setup.roles(side).movements().get(type);
    if (movement == null) {
      setup.requireType(type);
    }
    return requireNonNull(movement);
  }

  /**
   * Returns a lookup table of a piece's moves, or nothing if its movement is not a {@link
   * MovePattern} or the board is {@linkplain BoardSize#isLarge large}.
   *
   * @throws IllegalArgumentException if these rules do not have its type
   */
  public Optional<MoveTable> moveTable(Piece piece) {
    setup.requireType(piece.type());
    return MoveTable.of(pieces.of(piece));
  }

  /**
   * Returns the squares that the piece on {@code from} attacks, whatever stands on them.
   *
   * @throws IllegalArgumentException if the square is empty, or its piece has no movement here
   */
  public SquareSet attacks(Board board, Square from) {
    setup.requireType(pieceOn(board, from).type());
    return pieces.on(board, from).attacks(fitted(board), from);
  }

  /**
   * Returns the empty squares that the piece on {@code from} can move to, ignoring check, castling
   * and en passant.
   *
   * @throws IllegalArgumentException if the square is empty, or its piece has no movement here
   */
  public SquareSet moves(Board board, Square from) {
    setup.requireType(pieceOn(board, from).type());
    return pieces.on(board, from).moves(fitted(board), from);
  }

  /**
   * Returns the enemy pieces that the piece on {@code from} can capture, ignoring check and en
   * passant.
   *
   * @throws IllegalArgumentException if the square is empty, or its piece has no movement here
   */
  public SquareSet captures(Board board, Square from) {
    return attacks(board, from)
        .intersection(board.squares(pieceOn(board, from).color().opposite()));
  }

  /**
   * Returns the pieces of one side that attack a square, blockers taken into account.
   *
   * @throws IllegalArgumentException if one of that side's pieces has no movement here
   */
  public SquareSet attackers(Board board, Square target, Color side) {
    for (Square added : pieces.unknown(board).intersection(board.squares(side))) {
      setup.requireType(pieceOn(board, added).type());
    }
    return pieces.attackers(fitted(board), target, side);
  }

  /** A board of another size may stand for the rules' own, if everything on it fits there. */
  private Board fitted(Board board) {
    SquareSet outside = board.occupied().difference(setup.size().squares());
    checkArgument(
        outside.isEmpty(),
        "these rules are for a board of %s, which lacks %s",
        setup.size(),
        outside);
    return board.withSize(setup.size());
  }

  private static Piece pieceOn(Board board, Square square) {
    Optional<Piece> piece = board.pieceAt(square);
    checkArgument(piece.isPresent(), "there is no piece on %s", square);
    return piece.get();
  }

  /** Returns the legal moves that give check, much faster than by playing each legal move. */
  public List<Move> checkingMoves(Position position) {
    return Tactics.checkingMoves(implementation(position), position);
  }

  /** Returns the legal moves that win at once, by mate or by a rule change's ending. */
  public List<Move> winningMoves(Position position) {
    return Tactics.winningMoves(this, position);
  }

  /** Returns the pins on the side to move, ordered by the pinned piece's square from a1 to h8. */
  public ImmutableList<Pin> pins(Position position) {
    return Tactics.pins(this, position);
  }

  /** Returns the pins on one side's pieces, whichever side is to move. */
  public ImmutableList<Pin> pins(Position position, Color side) {
    return pins(position.withTurn(side));
  }

  /**
   * {@inheritDoc}
   *
   * <p>Only the material counts. The result is false while an added piece, or a piece with a
   * changed movement, is on the board. If there are rule changes, {@linkplain
   * RuleChange#hasInsufficientMaterial they decide}.
   */
  @Override
  public boolean hasInsufficientMaterial(Position position, Color side) {
    Implementation unused = implementation(position); // Throws if the position is unplayable.
    return draws.hasInsufficientMaterial(position, side);
  }

  @Override
  public Position initialPosition() {
    return setup.start();
  }

  @Override
  public ImmutableSet<PieceType> pieceTypes() {
    return setup.types();
  }

  @Override
  public Optional<PieceType> pieceType(char letter) {
    return Optional.ofNullable(setup.typesByLetter().get(letter));
  }

  @Override
  public ImmutableSet<PieceType> royalTypes(Color side) {
    return setup.roles(side).royals();
  }

  @Override
  public ImmutableSet<PieceType> pawnTypes() {
    return setup.pawns();
  }

  @Override
  public PieceType castlingKing() {
    return setup.castlingKing();
  }

  @Override
  public ImmutableSet<PieceType> castlingPartners() {
    return setup.castlingPartners();
  }

  @Override
  public ImmutableSet<Part<?>> parts() {
    return setup.parts();
  }

  @Override
  public List<Move> legalMoves(Position position) {
    return implementation(position).legalMoves(position);
  }

  @Override
  public List<Ply> legalPlies(Position position) {
    return implementation(position).legalPlies(position);
  }

  @Override
  public Ply ply(Position position, Move move) {
    Position after = play(position, move);
    return new ResolvedPly(this, definition.resolve(position, move), after);
  }

  @Override
  public List<Move> legalCaptures(Position position) {
    return implementation(position).legalCaptures(position);
  }

  @Override
  public int legalMoveCount(Position position) {
    return implementation(position).legalMoveCount(position);
  }

  @Override
  public boolean isLegal(Position position, Move move) {
    return implementation(position).isLegal(position, move);
  }

  @Override
  public Optional<Violation> whyIllegal(Position position, Move move) {
    return isLegal(position, move)
        ? Optional.empty()
        : Optional.of(
            definition.explain(position, move, implementation(position).ending(position)));
  }

  /** {@inheritDoc} The result has an en passant square only if a pawn may capture there. */
  @Override
  public Position play(Position position, Move move) {
    Position next = implementation(position).tryPlay(position, move);
    if (next == null) {
      throw new IllegalMoveException(whyIllegal(position, move).orElseThrow());
    }
    return next;
  }

  @Override
  public Optional<Position> tryPlay(Position position, Move move) {
    return Optional.ofNullable(implementation(position).tryPlay(position, move));
  }

  @Override
  public Replay replay(Position start) {
    Replay inPlace = implementation(start).inPlaceReplay(start);
    return inPlace == null ? Rules.super.replay(start) : inPlace;
  }

  @Override
  public ImmutableList<Piece> capturedBy(Position position, Move move) {
    Position unused = play(position, move); // Throws if the move is illegal.
    return definition.capturedBy(position, move);
  }

  @Override
  public SquareSet checkers(Position position) {
    return implementation(position).checkers(position);
  }

  /**
   * {@inheritDoc} If several outcomes apply, the priority is: a rule change's ending, checkmate,
   * insufficient material, stalemate, the move rule.
   */
  @Override
  public Optional<Outcome> outcome(Position position) {
    return Endings.outcome(implementation(position), draws, position);
  }

  @Override
  public Optional<Color> winner(Position position) {
    return Endings.winner(implementation(position), position);
  }

  @Override
  public Optional<Outcome> outcome(Game game) {
    return outcome(game.position()).or(() -> draws.byRepetition(game));
  }

  @Override
  public ImmutableSet<Claim> claims(Game game) {
    Position position = game.position();
    return implementation(position).hasLegalMove(position) ? draws.claims(game) : ImmutableSet.of();
  }

  @Override
  public int repetitionWindow(Position position) {
    return draws.isEveryMoveReversible() ? Integer.MAX_VALUE : position.halfmoveClock();
  }

  @Override
  public boolean hasLegalEnPassant(Position position) {
    return position.enPassant().isPresent()
        && definition.canCaptureEnPassant(position, implementation(position)::isLegal);
  }

  @Override
  public ImmutableList<Violation> validate(Position position) {
    return definition.validate(position);
  }

  @Override
  public boolean playsLike(Rules other) {
    return other instanceof RuleSet that
        && naming.equals(that.naming)
        && setup.size().equals(that.setup.size())
        && setup.withStart(that.setup.start()).equals(that.setup);
  }

  @Override
  public boolean isChess960() {
    return setup.chess960();
  }

  /**
   * {@inheritDoc}
   *
   * <p>A rule set knows its own name, the names of standard chess and Chess960, and the names
   * registered with {@link #knowing}, alone or joined by {@code +}. Case, spaces and hyphens are
   * ignored. Another variant inherits none of this rule set's changes. It does inherit the added
   * pieces, unless this rule set {@linkplain #withName has a name}.
   */
  @Override
  public Optional<Rules> variant(String name) {
    return names.find(this, name).map(rules -> rules);
  }

  /** {@inheritDoc} It joins any {@link #withName} name and later changes' names with {@code +}. */
  @Override
  public Optional<String> variantName() {
    return naming.variantName(setup.chess960());
  }

  @Override
  public boolean hasWellKnownName() {
    return naming.name().isEmpty()
        && setup.userChanges().stream().allMatch(RuleChange::hasWellKnownName);
  }

  /** {@inheritDoc} Added pieces do not count, because their letters identify them. */
  @Override
  public boolean isCustom() {
    return isCustom.get();
  }

  @Override
  public boolean hasAddedPieces() {
    return VariantNames.hasUnnamedPieces(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleSet that && setup.equals(that.setup) && naming.equals(that.naming);
  }

  @Override
  public int hashCode() {
    return setup.hashCode();
  }

  /** Returns the name of the game, and the movements and promotions that are not standard. */
  @Override
  public String toString() {
    Map<PieceType, Movement> nonStandard = setup.unusualMovements(WHITE);
    return variantName().orElse("standard chess")
        + (nonStandard.isEmpty() ? "" : " with " + nonStandard)
        + (promotions().equals(STANDARD.promotions()) ? "" : " promoting to " + promotions());
  }
}
