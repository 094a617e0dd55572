package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Highlight;
import dev.rookery.notation.San;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of a game's tree: its start, or the point just after a move. A cursor is immutable. An
 * edit returns a cursor in a new game, available from {@link #pgn}, and copies only the lines that
 * lead to the edited node. If an edit gives the main line another end, the result follows that end
 * where it is decided on the board. Cursors are equal when their games and paths are.
 *
 * <pre>{@code
 * PgnCursor start = PgnCursor.of(PgnGame.of(Game.of(RuleSet.standard())));
 * start.play("e4").play("e5").up().play("c5").withComments(List.of("Sharp")).path(); // => e2e4 c7c5
 * }</pre>
 */
public final class PgnCursor {

  private final PgnGame pgn;
  final MoveLocation location;
  private final Game game;
  private final @Nullable PgnCursor parent;
  private final int rank;

  private PgnCursor(
      PgnGame pgn, MoveLocation location, Game game, @Nullable PgnCursor parent, int rank) {
    this.pgn = pgn;
    this.location = location;
    this.game = game;
    this.parent = parent;
    this.rank = rank;
  }

  /** Returns the cursor at a game's start. */
  public static PgnCursor of(PgnGame pgn) {
    Game start = Game.of(pgn.rules(), pgn.start());
    return new PgnCursor(pgn, MoveLocation.startOf(pgn.mainLine()), start, null, 0);
  }

  /**
   * Returns the cursor at a path: either a stored {@link #path}, or moves that {@link San} reads.
   *
   * @throws IllegalArgumentException if the game has no such node
   */
  public static PgnCursor of(PgnGame pgn, String path) {
    return TreePaths.follow(of(pgn), path);
  }

  /** Returns the whole game. */
  public PgnGame pgn() {
    return pgn;
  }

  /** Returns the game played from the start up to this node. */
  public Game game() {
    return game;
  }

  /** Returns the position here. */
  public Position position() {
    return game.position();
  }

  /** Returns the move that leads here, unless this is the start. */
  public Optional<Move> move() {
    return game.lastMove();
  }

  /** Returns the move that leads here in SAN, unless this is the start. */
  public Optional<String> san() {
    return San.formatLast(game);
  }

  /** Returns the node at the start of the game. */
  public PgnCursor root() {
    return of(pgn);
  }

  /** Returns the node before this one, unless this is the start. */
  public Optional<PgnCursor> parent() {
    return Optional.ofNullable(parent);
  }

  /**
   * Returns the node before this one.
   *
   * @throws IllegalStateException at the start
   */
  public PgnCursor up() {
    checkState(parent != null, "no move leads to the start of a game");
    return parent;
  }

  /** Returns the nodes after this one: the main continuation, and then the variations. */
  public ImmutableList<PgnCursor> children() {
    List<MoveLocation> children = location.children();
    return IntStream.range(0, children.size())
        .mapToObj(i -> child(children.get(i), i))
        .collect(toImmutableList());
  }

  private PgnCursor child(MoveLocation next, int childRank) {
    return new PgnCursor(pgn, next, after(next.move().move()), this, childRank);
  }

  /** Returns the node after a move, if the tree has it. */
  public Optional<PgnCursor> child(Move move) {
    List<MoveLocation> children = location.children();
    int index = Iterables.indexOf(children, each -> each.move().move().equals(move));
    return index < 0 ? Optional.empty() : Optional.of(child(children.get(index), index));
  }

  /**
   * Returns the node after a move given as text, or empty if the move is legal but not in the tree.
   * For any other text it throws as {@link #play(CharSequence)} does.
   */
  public Optional<PgnCursor> child(CharSequence move) {
    return child(parse(move));
  }

  /** Returns this node and its descendants in pre-order. The tree may have any depth. */
  public Stream<PgnCursor> nodes() {
    return Streams.stream(Traverser.forTree(PgnCursor::children).depthFirstPreOrder(this));
  }

  /** Returns this node's index among its parent's children. The main continuation has 0. */
  public int rank() {
    return rank;
  }

  /**
   * Returns the moves that lead here, as text that finds this node again even after edits
   * elsewhere. A move gets a {@code '} for each earlier sibling with the same move.
   */
  public String path() {
    return TreePaths.of(this);
  }

  /** Returns the nodes from the first move to this one. */
  Deque<PgnCursor> lineage() {
    Deque<PgnCursor> lineage = new ArrayDeque<>();
    for (PgnCursor node = this; node.parent != null; node = node.parent) {
      lineage.push(node);
    }
    return lineage;
  }

  /**
   * Returns the node after a move. If the tree lacks the move, it is added as the last child.
   *
   * @throws IllegalMoveException if the move is illegal; the message locates it in the tree
   */
  public PgnCursor play(Move move) {
    Optional<PgnCursor> existing = child(move);
    if (existing.isPresent()) {
      return existing.get();
    }
    Game unused = after(move); // Throws if the move is illegal.
    PgnLine branch = PgnLine.of(List.of(PgnMove.of(move)));
    return withMoves(location.withLastChild(branch)).child(move).orElseThrow();
  }

  /** Like {@link #play(Move)}, with a move in any form that {@link San} reads. */
  public PgnCursor play(CharSequence move) {
    return play(parse(move));
  }

  private Move parse(CharSequence move) {
    return TreePaths.locatingErrors(
        this, () -> "--".contentEquals(move) ? Move.PASS : San.parse(game, move));
  }

  private Game after(Move move) {
    return TreePaths.locatingErrors(this, () -> move.isPass() ? game.pass() : game.play(move));
  }

  /**
   * Returns the parent, in a game without this move and all that follows it.
   *
   * @throws IllegalStateException at the start
   */
  public PgnCursor delete() {
    List<PgnLine> branches = siblings();
    branches.remove(rank);
    PgnLine mainLine =
        location.isRemovableVariation()
            ? location.withoutThisVariation()
            : up().location.withChildren(branches);
    return up().withMoves(mainLine);
  }

  /**
   * Promotes the variation that contains this node to the main continuation at its branching point,
   * and returns this node in the new game. In the main line, nothing changes.
   *
   * @throws IllegalStateException at the start
   */
  public PgnCursor promote() {
    int plies = up().game.plies() + 1;
    PgnCursor first = this;
    while (first.rank == 0 && first.parent != null) {
      first = first.parent;
    }
    return first.parent == null ? this : first.withRank(0).followTo(plies);
  }

  /** Returns this node in the main line, by promoting every variation that leads to it. */
  public PgnCursor makeMainLine() {
    PgnCursor node = this;
    while (node.location.outer() != null) {
      node = node.promote();
    }
    return node;
  }

  /** Follows the main continuations until the game has the given number of plies. */
  private PgnCursor followTo(int plies) {
    PgnCursor node = this;
    while (node.game.plies() < plies) {
      node = node.child(node.location.child(0), 0);
    }
    return node;
  }

  /**
   * Returns this node at another index among its parent's children. If a variation becomes the main
   * continuation, its opening comments are appended to the parent's comments.
   *
   * @throws IllegalStateException at the start
   * @throws IndexOutOfBoundsException if the parent has no child at that index
   */
  public PgnCursor withRank(int place) {
    List<PgnLine> branches = siblings();
    branches.add(place, branches.remove(rank));
    return place == rank
        ? this
        : up().withMoves(up().location.withChildren(branches)).children().get(place);
  }

  private List<PgnLine> siblings() {
    return new ArrayList<>(Lists.transform(up().location.children(), MoveLocation::branch));
  }

  /** Returns the comments after this node's move or, at the start, those before the first move. */
  public ImmutableList<String> comments() {
    return parent == null ? location.line().comments() : location.move().comments();
  }

  /** Returns this node with its comments replaced, including any commands in them. */
  public PgnCursor withComments(Iterable<String> comments) {
    return withMainLine(
        parent == null
            ? location.line().withComments(comments)
            : location.withMove(location.move().withComments(comments)));
  }

  /**
   * Returns the comments before this node's move, as in {@code ({Solid is} 1. d4)}. Only the first
   * move of a variation has any. Comments before any other move belong to its parent.
   */
  public ImmutableList<String> openingComments() {
    return rank == 0 ? ImmutableList.of() : location.line().comments();
  }

  /**
   * Returns this node with its {@linkplain #openingComments opening comments} replaced.
   *
   * @throws IllegalStateException unless this is the first move of a variation
   */
  public PgnCursor withOpeningComments(Iterable<String> comments) {
    checkState(rank > 0, "only the first move of a variation has comments of its own before it");
    return withMainLine(location.withLine(location.line().withComments(comments)));
  }

  /** Returns the text of this node's comments, without commands such as {@code [%clk]}. */
  public String text() {
    return CommentCommand.text(comments());
  }

  /**
   * Returns this node with a single comment: the given text, then the commands that the node had.
   * Any {@code [%} in the text becomes {@code [ %}, so that it is not read as a command.
   */
  public PgnCursor withText(String text) {
    return withComments(CommentCommand.withText(comments(), text));
  }

  /** Returns the numeric annotation glyphs of this node's move. */
  public ImmutableList<Integer> nags() {
    return parent == null ? ImmutableList.of() : location.move().nags();
  }

  /**
   * Returns this node with its glyphs replaced.
   *
   * @throws IllegalStateException at the start
   */
  public PgnCursor withNags(Iterable<Integer> nags) {
    checkState(parent != null, "the start of a game has no move to give a glyph to");
    return withMainLine(location.withMove(location.move().withNags(nags)));
  }

  /** Returns the value of a command in this node's comments. */
  public <T> Optional<T> get(CommentCommand<T> command) {
    return command.find(comments());
  }

  /** Returns this node with a command in its comments, replacing any of the same name. */
  public <T> PgnCursor with(CommentCommand<T> command, T value) {
    return withComments(command.set(comments(), value));
  }

  /** Returns this node with every occurrence of a command removed from its comments. */
  public PgnCursor without(CommentCommand<?> command) {
    return withComments(command.remove(comments()));
  }

  /** Returns this node's diagram, with the last move, any check, and its arrows and squares. */
  public Diagram diagram() {
    List<Highlight> squares = get(CommentCommand.SQUARES).orElse(List.of());
    List<Highlight> arrows = get(CommentCommand.ARROWS).orElse(List.of());
    return Diagram.of(game).withHighlights(Iterables.concat(squares, arrows));
  }

  /**
   * Returns this node with another game's tree merged in below it. New moves come last. A move in
   * both trees gets the comments and glyphs of both. The tags of the other game are not used.
   *
   * @throws IllegalArgumentException unless that game starts from this position, under these rules
   */
  public PgnCursor merge(PgnGame other) {
    Rules rules = game.rules();
    checkArgument(
        rules.variantName().equals(other.rules().variantName())
            && rules.isCustom() == other.rules().isCustom()
            && rules.repetitionKey(position()).equals(rules.repetitionKey(other.start())),
        "%s the position is not the start of the game to be merged, or the rules differ",
        TreePaths.describe(this));
    if (!rules.equals(other.rules())) {
      // Rules may differ only in their start, as in Chess960. Replay every move to check it.
      of(ImmutablePgnGame.copyOf(other).withRules(rules)).nodes().forEach(node -> {});
    }
    return withMoves(location.withLine(new TreeMerger().merge(location, other.mainLine())));
  }

  /**
   * Like {@link #withMainLine}, for an edit of the moves after this node. A result that was not
   * decided on the board, such as a resignation, stays unless the new end decides it.
   */
  private PgnCursor withMoves(PgnLine mainLine) {
    PgnCursor edited = withMainLine(mainLine);
    if (location.outer() != null) {
      return edited;
    }
    Game oldEnd = endOfLine();
    Game newEnd = edited.endOfLine();
    boolean isResultAffected =
        !oldEnd.equals(newEnd) && (oldEnd.outcome().isPresent() || newEnd.outcome().isPresent());
    return isResultAffected ? in(edited.pgn.withResult(PgnResult.of(newEnd))) : edited;
  }

  private Game endOfLine() {
    PgnCursor node = this;
    while (!node.location.children().isEmpty()) {
      node = node.child(node.location.child(0), 0);
    }
    return node.game;
  }

  private PgnCursor withMainLine(PgnLine mainLine) {
    return in(pgn.withMainLine(mainLine));
  }

  /** Returns this node in the edited game. The edit must not have changed any rank on its path. */
  private PgnCursor in(PgnGame edited) {
    Deque<PgnCursor> lineage = lineage();
    Game start = lineage.isEmpty() ? game : lineage.element().up().game;
    PgnCursor cursor =
        new PgnCursor(edited, MoveLocation.startOf(edited.mainLine()), start, null, 0);
    for (PgnCursor old : lineage) {
      cursor = new PgnCursor(edited, cursor.location.child(old.rank), old.game, cursor, old.rank);
    }
    return cursor;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PgnCursor that && path().equals(that.path()) && pgn.equals(that.pgn);
  }

  @Override
  public int hashCode() {
    return game.hashCode();
  }

  /** Describes this node's location, such as {@code after 1. e4 c5}. */
  @Override
  public String toString() {
    return TreePaths.describe(this);
  }
}
