package dev.rookery.rules.laws.internal.scenes;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** Generates positions from seeds under the given rules, for jqwik and for the reports. */
public final class PositionGenerator {
  /** Limits on the number of extra pieces around a scene. Each limit is equally likely. */
  public static final ImmutableList<Integer> MOST_EXTRAS = ImmutableList.of(0, 4, 32);

  private static final int MOST_PLIES = 100;
  private static final int PROBES = 200;
  private static final int FEWEST_DISTINCT = 20;

  private final Rules rules;
  private final boolean hasObstacles;

  /** One position of each possible scene, for the rare seed that fails to build its scene. */
  private final Map<Scene, Position> examples = new EnumMap<>(Scene.class);

  private final ImmutableList<Scene> scenes;

  public PositionGenerator(Rules rules) {
    this.rules = rules;
    this.hasObstacles = Scene.hasObstacles(rules);
    for (Scene scene : Scene.values()) {
      scene
          .build(rules, hasObstacles, new Random(0))
          .ifPresent(found -> examples.put(scene, found));
    }
    scenes = ImmutableList.copyOf(examples.keySet());
    Set<Board> boards = new HashSet<>();
    for (int seed = 0; seed < PROBES && boards.size() < FEWEST_DISTINCT; seed++) {
      boards.add(of(seed, List.of()).board());
    }
    checkArgument(
        boards.size() >= FEWEST_DISTINCT,
        "these rules yield next to nothing to test: %s different boards in %s tries, and %s of %s scenes. They may find too few positions valid.",
        boards.size(),
        PROBES,
        scenes.size(),
        Scene.values().length);
  }

  /** Returns the names of the scenes that cannot be built under these rules. */
  public List<String> impossibleScenes() {
    return Arrays.stream(Scene.values())
        .filter(scene -> !scenes.contains(scene))
        .map(Scene::toString)
        .toList();
  }

  /** Returns a scene with those of the extra pieces that fit, or a position from random play. */
  public Position of(long seed, List<Map.Entry<Square, Piece>> extras) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    int choice = random.nextInt(scenes.size() + 2);
    if (choice >= scenes.size()) {
      return playRandomly(random);
    }
    Scene scene = scenes.get(choice);
    Position position =
        scene.build(rules, hasObstacles, random).orElse(requireNonNull(examples.get(scene)));
    // Skipping the pieces that do not fit, rather than the whole position, keeps shrinking smooth.
    for (Map.Entry<Square, Piece> extra : extras) {
      Piece piece = extra.getValue();
      Position fuller = position.withBoard(position.board().with(extra.getKey(), piece));
      if (!position.board().occupied().contains(extra.getKey())
          && !rules.royalTypes(piece.color()).contains(piece.type())
          && scene.isShownBy(rules, fuller)) {
        position = fuller;
      }
    }
    return position;
  }

  /** Returns {@code count} positions, emptiest first, since those make the clearest failures. */
  public List<Position> sample(long seed, int count) {
    Random random = new Random(seed);
    List<PieceType> types = rules.pieceTypes().asList();
    List<Square> squares = List.copyOf(rules.initialPosition().size().squares());
    List<Position> sample = new ArrayList<>();
    while (sample.size() < count) {
      int most = MOST_EXTRAS.get(random.nextInt(MOST_EXTRAS.size()));
      List<Map.Entry<Square, Piece>> extras = new ArrayList<>();
      for (int i = random.nextInt(most + 1); i > 0; i--) {
        extras.add(
            Map.entry(squares.get(random.nextInt(squares.size())), randomPiece(types, random)));
      }
      sample.add(of(random.nextLong(), extras));
    }
    sample.sort(Comparator.comparingInt(position -> position.board().occupied().size()));
    return sample;
  }

  public static Piece randomPiece(List<PieceType> types, Random random) {
    return Piece.of(random.nextBoolean() ? WHITE : BLACK, types.get(random.nextInt(types.size())));
  }

  private Position playRandomly(Random random) {
    Position position = rules.initialPosition();
    for (int plies = random.nextInt(MOST_PLIES); plies > 0; plies--) {
      try {
        List<Move> moves = rules.legalMoves(position);
        if (moves.isEmpty()) {
          break;
        }
        Position next = rules.play(position, moves.get(random.nextInt(moves.size())));
        position = rules.validate(next).isEmpty() ? next : position;
      } catch (RuntimeException e) {
        break; // The laws will report it, with the position.
      }
    }
    return position;
  }
}
