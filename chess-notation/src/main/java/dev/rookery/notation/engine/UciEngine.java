package dev.rookery.notation.engine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.Uci;
import dev.rookery.notation.internal.text.Quoting;
import java.io.Closeable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A running engine. It is for one thread at a time, but for {@link #stop} and {@link #close}. After
 * an {@link EngineException} it is closed, and no process or thread is left.
 */
public final class UciEngine implements Closeable {
  private static final Duration USUAL_PATIENCE = Duration.ofSeconds(10);

  /**
   * Output in answer to one command, with a charge for each line. Hours of analysis stay far below
   * it.
   */
  private static final long MOST_OUTPUT = 1 << 26;

  private static final int CHARGE_FOR_A_LINE = 64;
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Pattern PERFT_LINE =
      Pattern.compile("(\\w\\d\\w\\d\\w?|\\w@\\w\\d)[\\s:-]++(\\d{1,18})");

  private final EngineProcess process;
  private final Duration patience;
  private final Map<String, EngineOption> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, String> values = new HashMap<>();
  private String name = "";
  private int unansweredPings;
  private volatile boolean isStopWanted;

  private UciEngine(List<String> command, Duration patience) throws EngineException {
    checkArgument(patience.toMillis() > 0, "an engine must be given some time, not %s", patience);
    this.patience = patience;
    this.process = new EngineProcess(command);
    process.send("uci");
    await(
        "uciok",
        patience,
        line -> {
          name =
              line.matches("id\\s+name\\s.*")
                  ? line.substring(line.indexOf("name") + "name".length()).strip()
                  : name;
          EngineOption.parse(line).ifPresent(option -> options.put(option.name(), option));
          return line.equals("uciok");
        });
    newGame();
  }

  /** Starts a program with its arguments, and no shell. It may be mute for ten seconds. */
  public static UciEngine start(String... command) throws EngineException {
    return start(List.of(command), USUAL_PATIENCE);
  }

  /**
   * Starts a program that may be mute for so long. A search may take longer, if the engine answers
   * {@code isready} meanwhile.
   */
  public static UciEngine start(List<String> command, Duration patience) throws EngineException {
    return new UciEngine(command, patience);
  }

  /** Returns the name that it gives itself. */
  public String name() {
    return name;
  }

  /** Returns its options by name, in which case does not matter. */
  public ImmutableMap<String, EngineOption> options() {
    return ImmutableSortedMap.copyOf(options, String.CASE_INSENSITIVE_ORDER);
  }

  /**
   * Sets an option, or presses a button, whose value is not sent.
   *
   * @throws IllegalArgumentException if it has no such option, or the value does not fit it or has
   *     a line break
   */
  public void set(String option, String value) throws EngineException {
    EngineOption known = options.get(option);
    if (known == null) {
      throw new IllegalArgumentException("the engine has no option " + Quoting.quote(option));
    }
    checkArgument(
        CharMatcher.javaIsoControl().or(CharMatcher.anyOf("\u2028\u2029")).matchesNoneOf(value)
            && known.takes(value),
        "the engine's option %s cannot be %s",
        known.name(),
        Quoting.quote(value));
    process.send(
        "setoption name "
            + known.name()
            + (known.type().equals("button") ? "" : " value " + value));
    values.put(known.name(), value);
    awaitReady();
  }

  /**
   * Sets an option that a game needs, unless it has that value, or is missing and need not change.
   */
  private void require(String option, String value, String usual) throws EngineException {
    EngineOption known = options.get(option);
    if (!value.equals(
        known == null ? usual : values.getOrDefault(known.name(), known.initial().orElse(usual)))) {
      set(option, value);
    }
  }

  /** Tells it that what follows is from another game, so that it forgets what it has learnt. */
  public void newGame() throws EngineException {
    process.send("ucinewgame");
    awaitReady();
  }

  /**
   * Searches a game's current position. The game's moves are sent, so that the engine sees
   * repetition.
   *
   * @throws IllegalArgumentException if the engine lacks the option for these rules, or for several
   *     lines
   */
  public Analysis analyse(Game game, SearchLimit limit) throws EngineException {
    isStopWanted = false;
    setUp(game);
    require("MultiPV", String.valueOf(limit.lines()), "1");
    process.send(limit.toCommand());
    if (isStopWanted) {
      process.send("stop");
    }
    Map<Integer, EngineLine> lines = new TreeMap<>();
    String last =
        await(
            "bestmove",
            limit.time().map(patience::plus).orElse(null),
            line -> {
              List<String> words =
                  WORDS.splitToStream(line).takeWhile(word -> !word.equals("string")).toList();
              int number = EngineLine.number(words, "multipv").orElse(1);
              if (words.contains("info") && number >= 1 && number <= limit.lines()) {
                EngineLine.parse(game, words)
                    .ifPresent(
                        found ->
                            lines.merge(
                                number,
                                found,
                                (old, next) ->
                                    next.moves().isEmpty() && !old.moves().isEmpty() ? old : next));
              }
              return words.contains("bestmove");
            });
    return ImmutableAnalysis.builder()
        .best(bestMove(game, WORDS.splitToList(last)))
        .lines(lines.values())
        .build();
  }

  private Optional<Move> bestMove(Game game, List<String> words) throws EngineException {
    int index = words.indexOf("bestmove") + 1;
    String text = index < words.size() ? words.get(index) : "";
    try {
      return game.legalMoves().isEmpty() ? Optional.empty() : Optional.of(Uci.parse(game, text));
    } catch (IllegalArgumentException e) {
      throw process.failure(
          "played the illegal move " + Quoting.quote(text) + " in " + Fen.format(game));
    }
  }

  /** Asks a search on another thread to end now, with the best that it has. */
  public void stop() {
    isStopWanted = true;
    process.sendIfOpen("stop");
  }

  /**
   * Returns the engine's count for each of its first moves, by {@code go perft}. That command is
   * not in the specification, but many engines answer it as Stockfish does.
   */
  public ImmutableMap<String, Long> perft(Game game, int depth) throws EngineException {
    checkArgument(depth >= 1, "the depth must be at least 1, not %s", depth);
    setUp(game);
    process.send("go perft " + depth);
    Map<String, Long> counts = new LinkedHashMap<>();
    String last =
        await(
            "the total of 'go perft'",
            patience,
            line -> {
              Matcher count = PERFT_LINE.matcher(line);
              if (count.matches()) {
                counts.merge(count.group(1), Long.valueOf(count.group(2)), Long::sum);
              }
              return line.matches("(?i)(?:bestmove|nodes|total).*");
            });
    if (last.startsWith("bestmove")) {
      throw process.failure("does not know 'go perft'");
    }
    return ImmutableMap.copyOf(counts);
  }

  private void setUp(Game game) throws EngineException {
    Rules rules = game.rules();
    String variant =
        CharMatcher.is(' ')
            .removeFrom(Ascii.toLowerCase(rules.variantName().orElse("")))
            .replaceFirst("\\+?chess960$", "")
            .replace("three-check", "3check");
    checkArgument(
        !variant.isEmpty() || rules.pieceTypes().equals(PieceType.STANDARD),
        "an engine knows added pieces only as a named variant");
    require("UCI_Variant", variant.isEmpty() ? "chess" : variant, "chess");
    require("UCI_Chess960", String.valueOf(rules.isChess960()), "false");
    // Engines do not take a null move, so the game is sent from after its last.
    Deque<String> moves = new ArrayDeque<>();
    Game start = game;
    for (; start.lastMove().filter(move -> !move.isPass()).isPresent(); start = start.undo()) {
      moves.push(Uci.formatLast(start).orElseThrow());
    }
    process.send(
        "position fen "
            + start.position().toString(rules.parts())
            + (moves.isEmpty() ? "" : " moves " + String.join(" ", moves)));
  }

  private void awaitReady() throws EngineException {
    ping();
    await("readyok", patience, line -> unansweredPings == 0);
  }

  private void ping() {
    unansweredPings++;
    process.send("isready");
  }

  /**
   * Returns the first line that passes a test. With no time limit, silence is probed with a ping.
   */
  private String await(String what, @Nullable Duration limit, Predicate<String> isLast)
      throws EngineException {
    long started = System.nanoTime();
    long output = 0;
    for (boolean isProbing = false; output < MOST_OUTPUT; ) {
      long wait =
          limit == null ? patience.toNanos() / 2 : limit.toNanos() - (System.nanoTime() - started);
      String line = wait <= 0 ? null : process.poll(wait);
      if (line != null) {
        unansweredPings -= line.equals("readyok") && unansweredPings > 0 ? 1 : 0;
        output += CHARGE_FOR_A_LINE + line.length();
        if (isLast.test(line)) {
          return line;
        }
      } else if (limit != null || isProbing) {
        throw process.failure(
            "did not send "
                + what
                + " within "
                + (limit == null ? patience : limit).toMillis() / 1000.0
                + " s");
      } else {
        ping();
      }
      isProbing = line == null;
    }
    throw process.failure("floods its output, and does not send " + what);
  }

  /** Asks it to quit, and kills it and its children if they have not in half a second. */
  @Override
  public void close() {
    process.close();
  }
}
