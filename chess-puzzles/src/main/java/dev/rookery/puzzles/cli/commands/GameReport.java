package dev.rookery.puzzles.cli.commands;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.Iterables;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnMove;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import dev.rookery.notation.pgn.PgnWarning;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.puzzles.PieceSet;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything the pgn command outputs for one game, computed on the thread that read the game.
 *
 * @param failure null for a good game
 * @param json empty unless JSON was requested or the game is bad
 * @param pgn empty unless PGN was requested and the game is good
 * @param game null unless the game is needed for a book
 */
record GameReport(
    long number,
    PgnEntry.@Nullable Failed failure,
    List<PgnWarning> warnings,
    String json,
    String pgn,
    @Nullable PgnGame game) {
  /** Which outputs to produce, and for which games. */
  record Request(
      boolean wantsJson,
      boolean wantsPgn,
      boolean wantsGame,
      Set<PgnWriter.Annotation> stripped,
      Map<Character, Integer> values,
      Optional<Consumer<PgnReader>> selection) {
    Stream<GameReport> reports(PgnReader reader, String file) {
      selection.ifPresent(select -> select.accept(reader));
      if (wantsPgn || wantsGame) {
        return reader.stream(entry -> report(entry, file));
      }
      return reader.visit(
          () -> wantsJson ? new Describer(file, values) : new Checker(file, selection.isPresent()));
    }

    private GameReport report(PgnEntry entry, String file) {
      if (!(entry instanceof PgnEntry.Parsed parsed)) {
        return new Checker(file, true).fail((PgnEntry.Failed) entry);
      }
      String json = wantsJson ? new Describer(file, values).describe(parsed) : "";
      String pgn = wantsPgn ? PgnWriter.format(parsed.game(), stripped) : "";
      PgnGame game = wantsGame ? parsed.game() : null;
      return new GameReport(entry.number(), null, parsed.typedWarnings(), json, pgn, game);
    }
  }

  /** Checks a game without keeping its tags or moves. */
  private static class Checker implements PgnVisitor<GameReport> {
    private final String file;

    /** True if a selection has already checked the moves, so that they can be skipped. */
    private final boolean areMovesChecked;

    Checker(String file, boolean areMovesChecked) {
      this.file = file;
      this.areMovesChecked = areMovesChecked;
    }

    final Json heading(long number) {
      return new Json().put("file", file).put("game", number);
    }

    @Override
    public boolean wantsTag(String name) {
      return false;
    }

    @Override
    public boolean start(Rules rules, Position position) {
      return !areMovesChecked;
    }

    @Override
    public boolean wantsPositions() {
      return false;
    }

    @Override
    public GameReport end(End end) {
      return new GameReport(end.number(), null, end.typedWarnings(), "", "", null);
    }

    @Override
    public final GameReport fail(PgnEntry.Failed failed) {
      Json error =
          new Json()
              .put("line", failed.line())
              .put("column", failed.column())
              .put("found", failed.found())
              .put("message", failed.message());
      String json = heading(failed.number()).put("error", error).toString();
      return new GameReport(failed.number(), failed, List.of(), json, "", null);
    }
  }

  /** Describes a game in JSON: its tags, its last position and what each side has lost. */
  private static final class Describer extends Checker {
    private static final Map<PieceType, Integer> USUAL_VALUES = PieceSet.standard().values();
    private final Map<Character, Integer> values;
    private final Map<String, String> tags = new LinkedHashMap<>();
    private Rules rules = RuleSet.standard();
    private Position position = rules.initialPosition();
    private int plies;
    private final List<Piece> captured = new ArrayList<>();

    Describer(String file, Map<Character, Integer> values) {
      super(file, false);
      this.values = values;
    }

    @Override
    public boolean wantsTag(String name) {
      return true;
    }

    @Override
    public boolean wantsPositions() {
      return true;
    }

    @Override
    public void tag(String name, String value) {
      tags.put(name, value);
    }

    @Override
    public boolean start(Rules rules, Position position) {
      this.rules = rules;
      this.position = position;
      return true;
    }

    @Override
    public boolean move(Position before, Move move, Position after) {
      if (after.board().occupied().size() < before.board().occupied().size()
          || move.placement().isPresent()) {
        captured.addAll(rules.capturedBy(before, move));
      }
      position = after;
      plies++;
      return true;
    }

    @Override
    public GameReport end(End end) {
      String json = json(end.number(), end.result());
      return new GameReport(end.number(), null, end.typedWarnings(), json, "", null);
    }

    String describe(PgnEntry.Parsed parsed) {
      PgnGame game = parsed.game();
      tags.putAll(game.tags());
      start(game.rules(), game.start());
      for (PgnMove next : game.mainLine().moves()) {
        Move move = next.move();
        move(position, move, move.isPass() ? rules.pass(position) : rules.play(position, move));
      }
      return json(parsed.number(), game.result());
    }

    private String json(long number, PgnResult result) {
      return heading(number)
          .put("tags", tags)
          .put("plies", plies)
          .put("fen", Fen.format(rules, position))
          .put("result", result)
          .put("check", rules.isCheck(position))
          .put("lost", new Json().put("white", lostBy(WHITE)).put("black", lostBy(BLACK)))
          .toString();
    }

    /** Returns the value of a side's captured pieces, or null if one of them has no value. */
    private @Nullable Long lostBy(Color side) {
      long sum = 0;
      for (Piece piece : Iterables.filter(captured, each -> each.color() == side)) {
        Integer value = values.getOrDefault(piece.type().letter(), USUAL_VALUES.get(piece.type()));
        if (value == null) {
          return null;
        }
        sum += value;
      }
      return sum;
    }
  }
}
