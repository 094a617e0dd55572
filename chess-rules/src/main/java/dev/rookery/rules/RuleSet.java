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
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.definition.Draws;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.geometry.Rays;
import dev.rookery.rules.internal.setup.CastlingTargets;
import dev.rookery.rules.internal.setup.DrawRule;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.PiecePromotion;
import dev.rookery.rules.internal.setup.Roles;
import dev.rookery.rules.internal.setup.Setup;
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
 * The FIDE laws of play, with any pieces and {@linkplain RuleChange changes} that you add.
 *
 * <p>A rule set maps each type of piece to its {@link Movement}, and owns what no movement says:
 * which pieces are royal, which are pawns, and castling, en passant and promotion. It is an
 * immutable value, so any number of them can be in use at once. Equality ignores the variants that
 * it {@linkplain #knowing knows of}, and whether it uses {@linkplain #withoutFastPaths fast paths}.
 *
 * <p>Methods that take a {@link Position} need a movement for every piece, and as many royal pieces
 * as a game can have, and throw {@link InvalidPositionException} otherwise. Those that take a
 * {@link Board} need no kings, and ask no change. Any {@code with} method throws {@link
 * IllegalArgumentException} for a type that the rules do not have, or if a change in force
 * {@linkplain RuleChange#conflict conflicts} with the result.
 */
public final class RuleSet implements Rules {
  static final Setup STANDARD_SETUP = Setup.of(StartingPositions.of(StartingPositions.STANDARD));
  private static final RuleSet STANDARD = new RuleSet(STANDARD_SETUP, VariantNames.NONE, true);

  final Setup setup;
  private final VariantNames names;
  private final boolean usesFastPaths;
  private final Pieces pieces;
  private final Definition definition;
  private final Implementation fastest;
  private final Draws draws;
  private final Supplier<Boolean> isCustom;

  RuleSet(Setup setup, VariantNames names, boolean usesFastPaths) {
    this.setup = setup;
    this.names = names;
    this.usesFastPaths = usesFastPaths;
    Stages stages = new Stages(this, setup.changes());
    pieces = new Pieces(setup, movementsOf(setup));
    definition = new Definition(setup, stages, pieces);
    fastest = usesFastPaths ? Implementations.choose(definition) : definition;
    draws = new Draws(setup, stages, pieces);
    isCustom = Suppliers.memoize(() -> VariantNames.differsFromItsName(setup));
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

  /** Returns the implementation that answers for a position, or throws if none can. */
  Implementation implementation(Position position) {
    if (fastest.accepts(position)) {
      return fastest;
    } else if (definition.accepts(position)) {
      return definition;
    }
    throw new InvalidPositionException(validate(position));
  }

  private RuleSet with(Setup changed) {
    return of(changed, names);
  }

  private RuleSet of(Setup setup, VariantNames names) {
    setup.checkRoles();
    RuleSet rules = new RuleSet(setup, names, usesFastPaths);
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
   * Returns these rules with a change, after those that they have.
   *
   * @throws IllegalArgumentException with the reason, if it is in force already or makes no sense
   *     here
   */
  public RuleSet with(RuleChange change) {
    checkArgument(!setup.changes().contains(change), "%s is in force already", change.name());
    Setup prepared = change.prepare(with(setup.withPartsOf(change))).setup;
    return of(prepared.with(change, setup), names.withBaseIfAbsent(this));
  }

  /** Returns every change in force, in order, with those that other changes brought along. */
  public ImmutableList<RuleChange> changes() {
    return setup.changes();
  }

  /**
   * Returns these rules with a piece added, or with a new movement for one that they have. Pawns do
   * not promote to it unless {@link #promotingTo} says so.
   *
   * @throws IllegalArgumentException if another type has its letter
   */
  public RuleSet with(PieceType type, Movement movement) {
    PieceType holder = pieceType(type.letter()).orElse(type);
    checkArgument(holder.equals(type), "the letter %s is already the %s's", type.letter(), holder);
    return with(setup.withRoles(roles -> roles.with(type, movement)));
  }

  /**
   * Returns these rules with a new movement for only one side's pieces of a type that they have.
   */
  public RuleSet withMovement(Piece piece, Movement movement) {
    setup.requireType(piece.type());
    return with(setup.withRoles(piece.color(), roles -> roles.with(piece.type(), movement)));
  }

  /**
   * Returns these rules with a type gone from the pieces, from every role and from the start, which
   * frees its letter.
   */
  public RuleSet without(PieceType type) {
    setup.requireType(type);
    return with(setup.without(type));
  }

  /**
   * Returns these rules with these types royal, and no others. A side is in check when any of its
   * royal pieces is attacked. With none there is no check, and any piece may be captured.
   */
  public RuleSet withRoyals(PieceType... types) {
    return with(setup.withRoles(roles -> roles.withRoyals(List.of(types))));
  }

  /**
   * Returns these rules with other {@linkplain #withRoyals(PieceType...) royal types} for one side.
   */
  public RuleSet withRoyals(Color side, PieceType... types) {
    return with(setup.withRoles(side, roles -> roles.withRoyals(List.of(types))));
  }

  /**
   * Returns these rules with these types as the pawns, which promote, reset the clock, take en
   * passant and can be taken so. A pawn no longer promotes to any of them.
   */
  public RuleSet withPawns(PieceType... types) {
    Set<PieceType> pawns = ImmutableSet.copyOf(types);
    UnaryOperator<Roles> withoutPromotionToPawns =
        roles -> roles.withPromotions(Sets.difference(roles.promotions(), pawns));
    return with(setup.withPawns(pawns).withRoles(withoutPromotionToPawns));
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
   * @throws IllegalArgumentException for none at all, or any that {@link #promotingTo} refuses
   */
  public RuleSet withPromotions(Iterable<PieceType> types) {
    checkArgument(!Iterables.isEmpty(types), "pawns need a piece to promote to");
    return with(setup.withRoles(roles -> roles.withPromotions(types)));
  }

  /**
   * Returns these rules with one side's pawns promoting to these types only. With none, they cannot
   * enter their promotion squares.
   *
   * @throws IllegalArgumentException for any that {@link #promotingTo} refuses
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
   * Returns these rules with one side's pawns promoting, as they must, on reaching these squares.
   * Short of the last rank, a capture en passant does not promote.
   */
  public RuleSet withPromotionSquares(Color side, SquareSet squares) {
    return with(setup.withRoles(side, roles -> roles.withPromotionSquares(squares)));
  }

  /** Returns where one side's pawns promote. */
  public SquareSet promotionSquares(Color side) {
    return setup.roles(side).promotionSquares();
  }

  /**
   * Returns these rules with a type that may promote to any of some others, on a move that starts
   * or ends on one of its side's {@linkplain #promotionSquares promotion squares}. The position
   * remembers {@linkplain #originalType what the piece was}.
   *
   * <p>A pawn promotes only on arriving, and has these choices as well as its usual ones. With no
   * choices, this only makes its promotion optional short of the last rank.
   *
   * @throws IllegalArgumentException if any of the types is royal, or a choice is a pawn
   */
  public RuleSet withOptionalPromotion(PieceType type, PieceType... choices) {
    return with(setup.withPiecePromotion(type, List.of(choices), /* isForced= */ false));
  }

  /**
   * Returns these rules with a type that must promote whenever {@link #withOptionalPromotion} would
   * let it.
   */
  public RuleSet withForcedPromotion(PieceType type, PieceType... choices) {
    return with(setup.withPiecePromotion(type, List.of(choices), /* isForced= */ true));
  }

  @Override
  public ImmutableList<PieceType> piecePromotions(PieceType type) {
    PiecePromotion promotion = setup.piecePromotions().get(type);
    return promotion == null ? ImmutableList.of() : promotion.choices().asList();
  }

  /**
   * Returns the type that the piece on a square had before it was promoted, or else the one that it
   * has. A pawn's usual promotion is remembered only under rules that have {@link Part#PROMOTED}.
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
   * Returns these rules with one side's pieces of a type confined to some squares. They can neither
   * move to, attack nor be dropped on any other, although a rider may cross it.
   */
  public RuleSet withRegion(Piece piece, SquareSet squares) {
    setup.requireType(piece.type());
    return with(setup.withRoles(piece.color(), roles -> roles.withRegion(piece.type(), squares)));
  }

  /**
   * Returns these rules with squares that one side's pieces of a type cannot stand on. They still
   * attack those squares, but can go there only by promoting, as a shogi pawn does on the last
   * rank. For a pawn these squares replace all the usual limits on where it stands and is dropped.
   */
  public RuleSet withBarredSquares(Piece piece, SquareSet squares) {
    setup.requireType(piece.type());
    return with(setup.withRoles(piece.color(), roles -> roles.withBarred(piece.type(), squares)));
  }

  /**
   * Returns whether any piece has a region, barred squares or a promotion of its own, or castling
   * has landing squares of its own. A search that works out moves from the {@linkplain #movement
   * movements} alone must allow for those.
   */
  public boolean hasSpecialRoles() {
    return setup.hasSpecialRoles();
  }

  /**
   * Returns where one side's pieces of a type may stand, given its region and its barred squares.
   */
  public SquareSet standingSquares(Piece piece) {
    setup.requireType(piece.type());
    return pieces.standingSquares(piece);
  }

  /**
   * Returns these rules with one side's double step allowed from these squares, in place of its
   * second rank. That holds for every move that is {@code i} in Betza text, or {@code fromRank(2)}.
   */
  public RuleSet withDoubleStep(Color side, SquareSet squares) {
    return with(setup.withRoles(side, roles -> roles.withDoubleStepSquares(squares)));
  }

  /** Returns these rules with a capture en passant allowed only onto these squares. */
  public RuleSet withEnPassantSquares(SquareSet squares) {
    return with(setup.withEnPassantSquares(squares));
  }

  /**
   * Returns these rules with another king that castles, or other partners for it. Outside Chess960
   * the king starts on the e-file, or just right of the middle of a smaller board, and the partners
   * in the corners. By default it ends on the c-file or the last file but one, so it needs five
   * files.
   */
  public RuleSet withCastling(PieceType king, PieceType... partners) {
    return with(setup.withCastlingKing(king).withCastlingPartners(List.of(partners)));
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

  /** Does what {@link #withKingsideCastling} does, for castling towards the a-file. */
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

  /** Returns these rules with no castling, and no such right at the start. */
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
   * Returns these rules on another board. Pawns promote on its last rank and double-step from its
   * second. The start is cut to fit, so follow this with {@link #withInitialPosition}.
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
    RuleSet rules = with(setup.withStart(position.with(Part.BOARD_SIZE, setup.size())));
    Game unused = Game.of(rules, position); // Refuses a start that is not valid.
    return rules;
  }

  /**
   * Returns these rules with a draw to be claimed after so many moves a side without a capture or a
   * pawn's move, and an automatic one after so many. FIDE's are 50 and 75, and 0 is never.
   */
  public RuleSet withMoveRule(int claim, int automatic) {
    return with(setup.withMoveRule(new DrawRule(claim, automatic)));
  }

  /**
   * Returns these rules with a draw to be claimed once a position has stood so many times, and an
   * automatic one at so many. FIDE's are 3 and 5, and 0 is never.
   */
  public RuleSet withRepetitionRule(int claim, int automatic) {
    return with(setup.withRepetitionRule(new DrawRule(claim, automatic)));
  }

  /**
   * Returns these rules under a name of their own, for the PGN {@code Variant} tag. It stands for
   * all that they are now.
   *
   * @throws IllegalArgumentException if it is blank, or has a control character
   */
  public RuleSet withName(String name) {
    checkArgument(
        !name.isBlank() && CharMatcher.javaIsoControl().matchesNoneOf(name),
        "a variant's name is one line of text");
    return of(setup.named(name), names.withBaseIfAbsent(this));
  }

  /**
   * Returns equal rules that answer every question by the plain definition of the rules. They list
   * the possible moves, play each one and look at the result, which is much slower. The law kit
   * uses them as its reference. Only the order of their lists may differ from that of these rules.
   */
  public RuleSet withoutFastPaths() {
    return usesFastPaths ? new RuleSet(setup, names, false) : this;
  }

  /** Returns these rules, with {@link #variant} knowing a change by its name. */
  public RuleSet knowing(RuleChange change) {
    return knowing(Map.of(change.name(), rules -> rules.with(change)));
  }

  /**
   * Returns these rules, with {@link #variant} knowing a whole game by its {@link #variantName}.
   *
   * @throws IllegalArgumentException if it has no name
   */
  public RuleSet knowing(RuleSet game) {
    return new RuleSet(setup, names.withGame(game), usesFastPaths);
  }

  /**
   * Returns these rules, with {@link #variant} knowing more names. Each function is given these
   * rules without their changes, and may throw {@link IllegalArgumentException} to say why the
   * variant cannot be played.
   */
  public RuleSet knowing(Map<String, UnaryOperator<RuleSet>> variants) {
    return new RuleSet(setup, names.with(variants), usesFastPaths);
  }

  RuleSet withKnown(ImmutableMap<String, UnaryOperator<RuleSet>> known) {
    return known.equals(names.known())
        ? this
        : new RuleSet(setup, new VariantNames(known, names.base()), usesFastPaths);
  }

  /**
   * Returns whether these rules play alike, castling apart, on a board that is turned or mirrored
   * so, with or without the colours swapped. That is the claim of their roles, their {@linkplain
   * Movement#keeps movements} and their {@linkplain RuleChange#keeps changes}.
   */
  public boolean keeps(Symmetry symmetry, boolean swapsColors) {
    boolean hasRankedMoves = pieces.movements().stream().anyMatch(PieceMovement::hasRankedMoves);
    return setup.keeps(symmetry, swapsColors, hasRankedMoves)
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
    setup.requireType(type);
    return requireNonNull(setup.roles(side).movements().get(type));
  }

  /**
   * Returns a piece's moves as a lookup that needs no {@link Board}, if its movement is a {@link
   * MovePattern}.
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
    return pieces.on(board, from).attacks(board, from);
  }

  /**
   * Returns the empty squares that the piece on {@code from} can move to, with no regard to check,
   * castling or en passant.
   *
   * @throws IllegalArgumentException if the square is empty, or its piece has no movement here
   */
  public SquareSet moves(Board board, Square from) {
    setup.requireType(pieceOn(board, from).type());
    return pieces.on(board, from).moves(board, from);
  }

  /**
   * Returns the enemy pieces that the piece on {@code from} can capture, with no regard to check or
   * en passant.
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
    return pieces.attackers(board, target, side);
  }

  private static Piece pieceOn(Board board, Square square) {
    Optional<Piece> piece = board.pieceAt(square);
    checkArgument(piece.isPresent(), "there is no piece on %s", square);
    return piece.get();
  }

  /** Returns the legal moves that give check, much sooner than playing each legal move would. */
  public List<Move> checkingMoves(Position position) {
    return Tactics.checkingMoves(implementation(position), position);
  }

  /** Returns the legal moves after which their mover has won, by mate or by an ending. */
  public List<Move> winningMoves(Position position) {
    return Tactics.winningMoves(this, position);
  }

  /** Returns the pins on the side to move, by the pinned piece's square from a1 to h8. */
  public ImmutableList<Pin> pins(Position position) {
    return Tactics.pins(this, position);
  }

  /**
   * {@inheritDoc} It judges by the pieces alone, and is false while an added piece, or one with a
   * changed movement, is on the board. Under changes it is {@linkplain
   * RuleChange#hasInsufficientMaterial theirs} to say.
   */
  @Override
  public boolean hasInsufficientMaterial(Position position, Color side) {
    Implementation unused = implementation(position); // Refuses a position that cannot be played.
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
    return implementation(start).replay(start, Rules.super::replay);
  }

  @Override
  public ImmutableList<Piece> capturedBy(Position position, Move move) {
    Position unused = play(position, move); // Refuses a move that is not legal.
    return definition.transition.capturedBy(position, move.withoutPlacement());
  }

  @Override
  public SquareSet checkers(Position position) {
    return implementation(position).checkers(position);
  }

  /**
   * {@inheritDoc} Where several hold, the order is a change's ending, mate, material, stalemate, 75
   * moves.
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
  public boolean isChess960() {
    return setup.chess960();
  }

  /**
   * {@inheritDoc} These rules know their own name, those of standard chess and Chess960, and those
   * that they were {@linkplain #knowing told of}, alone or joined by {@code +}. Case, spaces and
   * hyphens do not matter. Another variant has none of these rules' changes, but keeps their added
   * pieces unless they {@linkplain #withName have a name}.
   */
  @Override
  public Optional<Rules> variant(String name) {
    return names.find(this, name).map(rules -> rules);
  }

  /**
   * {@inheritDoc} That is any name of their own, then those of the changes, joined by {@code +}.
   */
  @Override
  public Optional<String> variantName() {
    return setup.variantName();
  }

  /** {@inheritDoc} Added pieces do not count, since their letters show them. */
  @Override
  public boolean isCustom() {
    return isCustom.get();
  }

  @Override
  public boolean hasAddedPieces() {
    return VariantNames.hasUnnamedPieces(setup);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleSet that && setup.equals(that.setup);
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
