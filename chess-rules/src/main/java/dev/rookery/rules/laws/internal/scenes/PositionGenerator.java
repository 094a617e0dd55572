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
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Makes positions under some rules from seeds, for jqwik and for the reports alike. */
public final class PositionGenerator {
  /** The bounds on how many pieces are put round a scene, each as likely as the next. */
  public static final ImmutableList<Integer> MOST_EXTRAS = ImmutableList.of(0, 4, 32);

  private static final int ATTEMPTS = 1500;
  private static final int MOST_PLIES = 100;
  private static final int PROBES = 200;
  private static final int FEWEST_DISTINCT = 20;

  private final Rules rules;
  private final boolean hasObstacles;

  /** One position of each scene that can be staged, for the rare seed that stages none. */
  private final Map<Scene, Position> examples = new EnumMap<>(Scene.class);

  private final ImmutableList<Scene> scenes;

  public PositionGenerator(Rules rules) {
    this.rules = rules;
    this.hasObstacles = hasObstacles(rules);
    for (Scene scene : Scene.values()) {
      stage(rules, hasObstacles, scene, new Random(0))
          .ifPresent(example -> examples.put(scene, example));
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

  public List<String> unstagedScenes() {
    return Arrays.stream(Scene.values())
        .filter(scene -> !scenes.contains(scene))
        .map(Scene::toString)
        .toList();
  }

  /**
   * Returns a scene with those of some pieces that fit round it, or else a position of random play.
   */
  public Position of(long seed, List<Map.Entry<Square, Piece>> extras) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    int choice = random.nextInt(scenes.size() + 2);
    if (choice >= scenes.size()) {
      return played(random);
    }
    Scene scene = scenes.get(choice);
    Position position =
        stage(rules, hasObstacles, scene, random).orElse(requireNonNull(examples.get(scene)));
    // Skipping the pieces that do not fit, rather than the whole position, keeps shrinking smooth.
    for (Map.Entry<Square, Piece> extra : extras) {
      Piece piece = extra.getValue();
      Position fuller = position.withBoard(position.board().with(extra.getKey(), piece));
      if (position.size().squares().difference(position.board().occupied()).contains(extra.getKey())
          && !rules.royalTypes(piece.color()).contains(piece.type())
          && shows(rules, scene, fuller)) {
        position = fuller;
      }
    }
    return position;
  }

  /** Returns so many positions, the emptiest first, as those make the plainest counterexamples. */
  public List<Position> sample(long seed, int count) {
    Random random = new Random(seed);
    List<PieceType> types = rules.pieceTypes().asList();
    List<Position> sample = new ArrayList<>();
    while (sample.size() < count) {
      int most = MOST_EXTRAS.get(random.nextInt(MOST_EXTRAS.size()));
      List<Map.Entry<Square, Piece>> extras =
          Stream.generate(
                  () ->
                      Map.entry(
                          Square.ofIndex(random.nextInt(64)),
                          Piece.of(
                              random.nextBoolean() ? WHITE : BLACK,
                              types.get(random.nextInt(types.size())))))
              .limit(random.nextInt(most + 1))
              .toList();
      sample.add(of(random.nextLong(), extras));
    }
    sample.sort(Comparator.comparingInt(position -> position.board().occupied().size()));
    return sample;
  }

  public static Optional<Position> stage(Rules rules, Scene scene, Random random) {
    return stage(rules, hasObstacles(rules), scene, random);
  }

  private static boolean hasObstacles(Rules rules) {
    try {
      return rules.hasObstacles();
    } catch (RuntimeException e) {
      return false; // The laws will report it, with the position.
    }
  }

  private static Optional<Position> stage(
      Rules rules, boolean hasObstacles, Scene scene, Random random) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Optional<Position> position = scene.attempt(rules, hasObstacles, random);
      if (position.isPresent() && shows(rules, scene, position.get())) {
        return position;
      }
    }
    return Optional.empty();
  }

  private static boolean shows(Rules rules, Scene scene, Position position) {
    try {
      return rules.validate(position).isEmpty() && scene.isShownBy(rules, position);
    } catch (RuntimeException e) {
      return true; // The laws will report it, with the position.
    }
  }

  private Position played(Random random) {
    Position position = rules.initialPosition();
    for (int plies = random.nextInt(MOST_PLIES); plies > 0; plies--) {
      try {
        List<Move> moves = rules.legalMoves(position);
        Position next =
            moves.isEmpty()
                ? position
                : rules.play(position, moves.get(random.nextInt(moves.size())));
        position = rules.validate(next).isEmpty() ? next : position;
      } catch (RuntimeException e) {
        break; // The laws will report it, with the position.
      }
    }
    return position;
  }
}
