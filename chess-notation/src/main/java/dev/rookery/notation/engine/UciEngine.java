package dev.rookery.notation.engine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.Uci;
import dev.rookery.notation.internal.text.Quoting;
import java.io.Closeable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A running engine. This class is not thread-safe, except for {@link #stop} and {@link #close}.
 * After an {@link EngineException} the engine is closed, and no process or thread is left.
 *
 * <pre>{@code
 * class Advisor {
 *   static Analysis advise(Game game) throws EngineException {
 *     try (UciEngine engine = UciEngine.start("stockfish")) {
 *       return engine.analyse(game, SearchLimit.none().withDepth(18));
 *     }
 *   }
 * }
 * }</pre>
 */
public final class UciEngine implements Closeable {
  private static final Duration DEFAULT_PATIENCE = Duration.ofSeconds(10);

  private static final Pattern PERFT_LINE =
      Pattern.compile("(##[\\w+]?(?:,##)?|\\w@#)[\\s:-]++(\\d{1,18})".replace("#", "\\w\\d{1,2}"));

  private final EngineDialogue dialogue;
  private final EngineProcess process;
  private final EngineOptions options;

  /** How many lines to search for when the limit does not say. */
  private int defaultLines = 1;

  private UciEngine(List<String> command, Duration patience) throws EngineException {
    dialogue = new EngineDialogue(command, patience);
    process = dialogue.process;
    options = new EngineOptions(dialogue);
    newGame();
  }

  /** Starts a program with its arguments, without a shell. It may be silent for ten seconds. */
  public static UciEngine start(String... command) throws EngineException {
    return start(List.of(command), DEFAULT_PATIENCE);
  }

  /**
   * Starts a program that may be silent for at most {@code patience}. A search may take longer, as
   * long as the engine keeps answering {@code isready}.
   */
  public static UciEngine start(List<String> command, Duration patience) throws EngineException {
    return new UciEngine(command, patience);
  }

  /** Returns the name that the engine reports. */
  public String name() {
    return options.engineName;
  }

  /** Returns the engine's options by name. The keys are case-insensitive. */
  public ImmutableMap<String, EngineOption> options() {
    return options.all();
  }

  /**
   * Sets an option. For a button, the value is not sent. A {@code MultiPV} set here applies to
   * every search whose limit does not give {@linkplain SearchLimit#withLines a number of lines}.
   * Setting {@code UCI_Variant} says that the engine's variant is the same game as your rules of
   * that name.
   *
   * @throws IllegalArgumentException if the engine has no such option, or the value is invalid for
   *     the option or contains a line break
   */
  public void set(String option, String value) throws EngineException {
    options.setByUser(option, value);
    if (Ascii.equalsIgnoreCase(option, "MultiPV")) {
      defaultLines = Math.max(1, Objects.requireNonNullElse(Ints.tryParse(value), 1));
    }
  }

  /** Tells the engine that a new game starts, so that it forgets its earlier searches. */
  public void newGame() throws EngineException {
    process.send("ucinewgame");
    dialogue.awaitReady();
  }

  /**
   * Searches a game's current position. The game's moves are sent, so that the engine sees
   * repetition.
   *
   * @throws IllegalArgumentException if the engine does not play these rules or lacks the option
   *     for several lines, or if a move to be searched is illegal
   */
  public Analysis analyse(Game game, SearchLimit limit) throws EngineException {
    return analyse(game, limit, info -> {});
  }

  /**
   * Searches as {@link #analyse(Game, SearchLimit)} does, and calls a listener with each {@code
   * info} line as it arrives. The listener runs on the calling thread, and may call {@link #stop}.
   * If the listener throws, the engine is closed.
   */
  public Analysis analyse(Game game, SearchLimit limit, Consumer<EngineInfo> listener)
      throws EngineException {
    dialogue.clearStop();
    Rules rules = game.rules();
    checkArgument(
        !rules.isCustom()
            && (game.position().board().obstacles().isEmpty() || rules.variantName().isPresent()),
        "the engine plays other rules: it knows changed pieces or boards only as a named variant");
    String command = limit.toCommand(game);
    int wanted = limit.lines().orElse(defaultLines);
    setUp(game);
    options.require("MultiPV", String.valueOf(wanted), "1");
    options.enableUnlessSet("UCI_ShowWDL");
    // This drops anything that is left from the last search, such as a second bestmove.
    dialogue.awaitReady();
    Map<Integer, EngineLine> lines = new TreeMap<>();
    Duration maxTime =
        limit.maxTime(game.position().turn()).map(dialogue.patience::plus).orElse(null);
    Predicate<String> readLine =
        line -> {
          List<String> words = EngineInfo.words(line);
          if (words.contains("info")) {
            EngineInfo info = EngineInfo.parse(game, line);
            if (info.line().isPresent() && info.rank() <= wanted) {
              lines.merge(info.rank(), info.line().get(), UciEngine::latestWithMoves);
            }
            callListener(listener, info);
          }
          return words.contains("bestmove");
        };
    Optional<Move> best = bestMove(game, dialogue.search(command, maxTime, readLine));
    return ImmutableAnalysis.builder().best(best).lines(lines.values()).build();
  }

  private static EngineLine latestWithMoves(EngineLine old, EngineLine next) {
    return next.moves().isEmpty() && !old.moves().isEmpty() ? old : next;
  }

  private void callListener(Consumer<EngineInfo> listener, EngineInfo info) {
    try {
      listener.accept(info);
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  private Optional<Move> bestMove(Game game, String line) throws EngineException {
    String text = EngineInfo.wordAfter(EngineInfo.words(line), "bestmove");
    try {
      return game.legalMoves().isEmpty() ? Optional.empty() : Optional.of(Uci.parse(game, text));
    } catch (IllegalArgumentException e) {
      throw process.failure(
          "played the illegal move " + Quoting.quote(text) + " in " + Fen.format(game));
    }
  }

  /**
   * Asks the current search to end now with its best move so far. The search fails if the engine
   * does not answer within the patience given to {@link #start(List, Duration)}.
   */
  public void stop() {
    dialogue.stop();
  }

  /**
   * Returns the engine's node count for each first move, using {@code go perft}. That command is
   * not in the UCI specification, but many engines answer it as Stockfish does.
   */
  public ImmutableMap<String, Long> perft(Game game, int depth) throws EngineException {
    checkArgument(depth >= 1, "the depth must be at least 1, not %s", depth);
    setUp(game);
    process.send("go perft " + depth);
    Map<String, Long> counts = new LinkedHashMap<>();
    Predicate<String> readLine =
        line -> {
          Matcher count = PERFT_LINE.matcher(line);
          if (count.matches()) {
            counts.merge(count.group(1), Long.valueOf(count.group(2)), Long::sum);
          }
          return line.matches("(?i)(?:bestmove|nodes|total).*");
        };
    if (dialogue.await("the total of 'go perft'", readLine).startsWith("bestmove")) {
      throw process.failure("does not know 'go perft'");
    }
    return ImmutableMap.copyOf(counts);
  }

  private void setUp(Game game) throws EngineException {
    Rules rules = game.rules();
    checkArgument(!rules.hasAddedPieces(), "an engine knows added pieces only as a named variant");
    options.requireRules(rules);
    // Engines accept neither passes nor name=value fields, so start after the last pass and strip
    // those fields from the FEN.
    Deque<String> moves = new ArrayDeque<>();
    Game start = game;
    for (; start.lastMove().filter(move -> !move.isPass()).isPresent(); start = start.undo()) {
      moves.push(Uci.formatLast(start).orElseThrow());
    }
    String fen = start.position().toString(rules.parts()).replaceAll(" \\S+=\\S*", "");
    process.send(
        "position fen " + fen + (moves.isEmpty() ? "" : " moves " + String.join(" ", moves)));
  }

  /** Asks the engine to quit, then kills it and its children after at most half a second. */
  @Override
  public void close() {
    process.close();
  }
}
