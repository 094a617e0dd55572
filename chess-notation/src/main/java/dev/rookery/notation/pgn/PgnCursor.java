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
 * A node of a game's tree: its start, or the point just after a move. It is immutable. An edit
 * returns a cursor in a new game, which {@link #pgn} gives, and copies only the lines that lead
 * there. Cursors are equal when their games and paths are.
 *
 * <pre>{@code
 * PgnCursor start = PgnCursor.of(PgnGame.of(Game.of(RuleSet.standard())));
 * start.play("e4").play("e5").up().play("c5").withComments(List.of("Sharp")).path(); // => e2e4 c7c5
 * }</pre>
 */
public final class PgnCursor {

  private final PgnGame pgn;
  final MoveLocation spot;
  private final Game game;
  private final @Nullable PgnCursor parent;
  private final int rank;

  private PgnCursor(
      PgnGame pgn, MoveLocation spot, Game game, @Nullable PgnCursor parent, int rank) {
    this.pgn = pgn;
    this.spot = spot;
    this.game = game;
    this.parent = parent;
    this.rank = rank;
  }

  /** Returns the cursor at a game's start. */
  public static PgnCursor of(PgnGame pgn) {
    return new PgnCursor(
        pgn,
        new MoveLocation(pgn.mainLine(), -1, null, 0),
        Game.of(pgn.rules(), pgn.start()),
        null,
        0);
  }

  /**
   * Returns the cursor at a stored {@link #path}, or after moves in any form that {@link San}
   * reads.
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

  /** Returns the moves that lead here, played out. */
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

  /** Returns that move in SAN. */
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
    List<MoveLocation> spots = spot.children();
    return IntStream.range(0, spots.size())
        .mapToObj(i -> child(spots, i))
        .collect(toImmutableList());
  }

  private PgnCursor child(List<MoveLocation> spots, int index) {
    return new PgnCursor(pgn, spots.get(index), after(spots.get(index).move().move()), this, index);
  }

  /** Returns the node after a move, if the tree has it. */
  public Optional<PgnCursor> child(Move move) {
    List<MoveLocation> spots = spot.children();
    int index = Iterables.indexOf(spots, each -> each.move().move().equals(move));
    return index < 0 ? Optional.empty() : Optional.of(child(spots, index));
  }

  /**
   * Returns the node after a move in text, if the tree has it. It throws as {@link
   * #play(CharSequence)} does, so a move that is illegal is told from one that is only missing.
   */
  public Optional<PgnCursor> child(CharSequence move) {
    return child(parse(move));
  }

  /** Returns this node and all below it, each before its children, for a tree of any depth. */
  public Stream<PgnCursor> nodes() {
    return Streams.stream(Traverser.forTree(PgnCursor::children).depthFirstPreOrder(this));
  }

  /** Returns its place among its parent's children, where 0 is the main continuation. */
  public int rank() {
    return rank;
  }

  /**
   * Returns text that finds this node again, also after edits elsewhere: the moves that lead here.
   * A move that an earlier sibling also has gets a {@code '} for each.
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
   * Returns the node after a move, which is added as the last child unless the tree has it.
   *
   * @throws IllegalMoveException with the place in the tree, if the move is not legal
   */
  public PgnCursor play(Move move) {
    return child(move)
        .orElseGet(
            () -> {
              Game unused = after(move); // Refuses a move that is not legal.
              return in(spot.withLastChild(PgnLine.of(List.of(PgnMove.of(move)))))
                  .child(move)
                  .orElseThrow();
            });
  }

  /** Does as {@link #play(Move)} does, with a move in any form that {@link San} reads. */
  public PgnCursor play(CharSequence move) {
    return play(parse(move));
  }

  private Move parse(CharSequence move) {
    return TreePaths.placingErrors(
        this, () -> "--".contentEquals(move) ? Move.PASS : San.parse(game, move));
  }

  private Game after(Move move) {
    return TreePaths.placingErrors(this, () -> move.isPass() ? game.pass() : game.play(move));
  }

  /**
   * Returns the parent, in a game without this move and all that follows it.
   *
   * @throws IllegalStateException at the start
   */
  public PgnCursor delete() {
    List<PgnLine> branches = siblings();
    branches.remove(rank);
    return up().in(
            spot.isPlainVariation()
                ? spot.withoutThisVariation()
                : up().spot.withChildren(branches));
  }

  /**
   * Returns this node in a game where the variation that it is in has become the main continuation
   * from where it branches off. In the main line it changes nothing.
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

  /**
   * Returns this node in a game where it is in the main line, with every variation on its way
   * promoted.
   */
  public PgnCursor makeMainLine() {
    PgnCursor node = this;
    while (node.spot.outer() != null) {
      node = node.promote();
    }
    return node;
  }

  /** Follows the main continuations until the game has so many plies. */
  private PgnCursor followTo(int plies) {
    PgnCursor node = this;
    while (node.game.plies() < plies) {
      MoveLocation next = node.spot.child(0);
      node = new PgnCursor(pgn, next, node.after(next.move().move()), node, 0);
    }
    return node;
  }

  /**
   * Returns this node at another place among its parent's children. The opening comments of a
   * variation that becomes the main continuation join the parent's.
   *
   * @throws IllegalStateException at the start
   * @throws IndexOutOfBoundsException if there is no such place
   */
  public PgnCursor withRank(int place) {
    List<PgnLine> branches = siblings();
    branches.add(place, branches.remove(rank));
    return place == rank ? this : up().in(up().spot.withChildren(branches)).children().get(place);
  }

  private List<PgnLine> siblings() {
    return new ArrayList<>(Lists.transform(up().spot.children(), MoveLocation::branch));
  }

  /** Returns the comments after its move, or at the start those before the first move. */
  public ImmutableList<String> comments() {
    return parent == null ? spot.line().comments() : spot.move().comments();
  }

  /**
   * Returns this node with these comments and no others, so also without the commands that it had.
   */
  public PgnCursor withComments(Iterable<String> comments) {
    return in(
        parent == null
            ? spot.line().withComments(comments)
            : spot.withMove(spot.move().withComments(comments)));
  }

  /**
   * Returns the comments before its move, as in {@code ({Solid is} 1. d4)}. Only the first move of
   * a variation has any, since those before another move belong to its parent.
   */
  public ImmutableList<String> openingComments() {
    return rank == 0 ? ImmutableList.of() : spot.line().comments();
  }

  /**
   * Returns this node with these {@linkplain #openingComments comments before its move} and no
   * others.
   *
   * @throws IllegalStateException unless it is the first move of a variation
   */
  public PgnCursor withOpeningComments(Iterable<String> comments) {
    checkState(rank > 0, "only the first move of a variation has comments of its own before it");
    return in(spot.withLine(spot.line().withComments(comments)));
  }

  /**
   * Returns what its comments say to a reader: their words, without commands such as {@code
   * [%clk]}.
   */
  public String text() {
    return CommentCommand.text(comments());
  }

  /**
   * Returns this node with one comment that has these words, and the commands that it had. Any
   * {@code [%} among the words becomes {@code [ %}, so that it is not taken for a command.
   */
  public PgnCursor withText(String text) {
    return withComments(CommentCommand.withText(comments(), text));
  }

  /** Returns its move's numeric annotation glyphs. */
  public ImmutableList<Integer> nags() {
    return parent == null ? ImmutableList.of() : spot.move().nags();
  }

  /**
   * Returns this node with these glyphs and no others.
   *
   * @throws IllegalStateException at the start
   */
  public PgnCursor withNags(Iterable<Integer> nags) {
    checkState(parent != null, "the start of a game has no move to give a glyph to");
    return in(spot.withMove(spot.move().withNags(nags)));
  }

  /** Returns the value of a command in its comments. */
  public <T> Optional<T> get(CommentCommand<T> command) {
    return command.find(comments());
  }

  /** Returns this node with a command in its comments, in place of any of that kind. */
  public <T> PgnCursor with(CommentCommand<T> command, T value) {
    return withComments(command.set(comments(), value));
  }

  /** Returns this node with no command of one kind in its comments. */
  public PgnCursor without(CommentCommand<?> command) {
    return withComments(command.remove(comments()));
  }

  /**
   * Returns the diagram of this node, with its last move, any check, and its coloured arrows and
   * squares.
   */
  public Diagram diagram() {
    return Diagram.of(game)
        .withHighlights(
            Iterables.concat(
                get(CommentCommand.SQUARES).orElse(List.of()),
                get(CommentCommand.ARROWS).orElse(List.of())));
  }

  /**
   * Returns this node with another game's tree joined on below it. Moves that are new come last,
   * and those that both have get the comments and glyphs of both. The tags and the result stay.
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
      // Rules may differ only in their start, as in Chess960. Playing each move shows that it fits.
      of(PgnGame.of(other.tags(), rules, other.start(), other.mainLine(), other.result()))
          .nodes()
          .forEach(node -> {});
    }
    return in(spot.withLine(new TreeMerger(spot).join(other.mainLine())));
  }

  /** Returns this node in the game with another main line, where no edit has moved it. */
  private PgnCursor in(PgnLine mainLine) {
    PgnGame edited = pgn.withMainLine(mainLine);
    Deque<PgnCursor> lineage = lineage();
    PgnCursor cursor =
        new PgnCursor(
            edited,
            new MoveLocation(mainLine, -1, null, 0),
            lineage.isEmpty() ? game : lineage.element().up().game,
            null,
            0);
    for (PgnCursor old : lineage) {
      cursor = new PgnCursor(edited, cursor.spot.child(old.rank), old.game, cursor, old.rank);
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

  /** Returns its place, such as {@code after 1. e4 c5}. */
  @Override
  public String toString() {
    return TreePaths.describe(this);
  }
}
