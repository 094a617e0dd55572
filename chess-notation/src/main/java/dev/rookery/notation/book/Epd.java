package dev.rookery.notation.book;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.internal.text.Span;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/**
 * A record of Extended Position Description: a position, and operations such as {@code bm Nf3;}.
 * The clocks, {@code hmvc} and {@code fmvn}, are stored in the position, not as operations.
 */
@Value.Immutable
public abstract class Epd {
  /** Old programs end a file with a NUL or a control-Z. */
  private static final String GAP = Span.SPACES + "\\x00\\x1A";

  /** Four fields, optionally followed by the clocks of a FEN or a dash in their place. */
  private static final Pattern FIELDS =
      Pattern.compile(
          "(_*+(?:[^_;]++_*+){3}[^_;]++(?:_++\\d++_++\\d++)?+)(?:_++-(?![^_;]))*+"
              .replace("[^_", "[^" + GAP)
              .replace("_", "[" + GAP + "]"));

  private static final Pattern OPCODE = Pattern.compile("[A-Za-z]\\w{0,63}");
  private static final String UNQUOTED = "|[^" + GAP + ";\"]++|[;\"]";
  private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"" + UNQUOTED);

  /** The EPD standard has no escapes, so a string such as a Windows path may end in a backslash. */
  private static final Pattern TOKEN_WITHOUT_ESCAPES = Pattern.compile("\"[^\"]*+\"" + UNQUOTED);

  private static final Pattern TAKES_TEXT = Pattern.compile("id|[cv]\\d|eco|nic");
  private static final Pattern SIGNS_ALONE = Pattern.compile("[+#!?,]+");
  private static final ImmutableSet<String> CLOCKS = ImmutableSet.of("hmvc", "fmvn");

  Epd() {}

  /** Returns the record of a position, with no operations. */
  public static Epd of(Rules rules, Position position) {
    return ImmutableEpd.builder().rules(rules).position(position).build();
  }

  /**
   * Reads one line. The last semicolon may be missing.
   *
   * @throws dev.rookery.notation.NotationException if it is malformed, or has an opcode twice
   */
  public static Epd parse(Rules rules, CharSequence line) {
    Span text = Span.of(line);
    Matcher fields = text.matcher(FIELDS);
    boolean hasFields = fields.lookingAt();
    Position.Builder position = Fen.parse(rules, hasFields ? fields.group(1) : line).toBuilder();
    Span rest = hasFields ? text.at(fields.end(), text.end()) : text.after();
    boolean hasEscapes = rest.findAll(TOKEN).stream().noneMatch(token -> token.text().equals("\""));
    Map<String, ImmutableList<String>> operations = new LinkedHashMap<>();
    Iterator<Span> tokens = rest.findAll(hasEscapes ? TOKEN : TOKEN_WITHOUT_ESCAPES).iterator();
    while (tokens.hasNext()) {
      Span opcode = tokens.next();
      String name = opcode.text();
      if (name.equals(";")) {
        continue;
      }
      if (!opcode.matches(OPCODE) || operations.containsKey(name)) {
        throw opcode.expected("an opcode such as bm, and each only once");
      } else if (CLOCKS.contains(name)) {
        // A clock has exactly one operand, so its semicolon is optional.
        ImmutableList<String> operands = operands(Iterators.limit(tokens, 1), hasEscapes);
        readClock(opcode, operands, position);
        operations.put(name, operands);
      } else {
        operations.put(name, operands(tokens, hasEscapes));
      }
    }
    operations.keySet().removeAll(CLOCKS);
    return ImmutableEpd.copyOf(of(rules, position.build())).withOperations(operations);
  }

  private static ImmutableList<String> operands(Iterator<Span> tokens, boolean hasEscapes) {
    ImmutableList.Builder<String> operands = ImmutableList.builder();
    while (tokens.hasNext()) {
      Span token = tokens.next();
      String text = token.text();
      if (text.equals(";")) {
        break;
      } else if (text.equals("\"")) {
        throw token.expected("a quotation that closes");
      } else if (text.startsWith("\"")) {
        String content = text.substring(1, text.length() - 1);
        text = hasEscapes ? content.replaceAll("\\\\([\\\\\"])", "$1") : content;
      }
      operands.add(text);
    }
    return operands.build();
  }

  private static void readClock(Span opcode, List<String> operands, Position.Builder position) {
    if (operands.size() != 1 || !operands.get(0).matches("\\d{1,9}")) {
      throw opcode.expected("one whole number after a clock");
    }
    int number = Integer.parseInt(operands.get(0));
    if (opcode.text().equals("hmvc")) {
      position.halfmoveClock(number);
    } else {
      position.fullmoveNumber(Math.max(1, number));
    }
  }

  /** Returns the rules used to read moves. */
  public abstract Rules rules();

  /** Returns the position. */
  public abstract Position position();

  /** Returns each opcode with its operands, in the order read or added. */
  public abstract ImmutableMap<String, ImmutableList<String>> operations();

  /**
   * Returns this record with an operation set. Line breaks in an operand become spaces.
   *
   * @throws IllegalArgumentException if the opcode is not a word, or is one of the clocks
   */
  public final Epd with(String opcode, Iterable<String> operands) {
    boolean isValid = OPCODE.matcher(opcode).matches() && !CLOCKS.contains(opcode);
    checkArgument(isValid, "%s cannot be set as an opcode", Quoting.quote(opcode));
    Iterable<String> unbroken =
        Iterables.transform(operands, each -> each.replaceAll("\\R|\0", " "));
    Map<String, ImmutableList<String>> changed = new LinkedHashMap<>(operations());
    changed.put(opcode, ImmutableList.copyOf(unbroken));
    return ImmutableEpd.copyOf(this).withOperations(changed);
  }

  /**
   * Returns an operation's operands as moves. For {@code pv} they are played in sequence. For any
   * other opcode, such as {@code bm} or {@code am}, each is a move in this record's position. An
   * operand that is not a legal move causes the same exceptions as in {@link San}.
   */
  public final ImmutableList<Move> moves(String opcode) {
    ImmutableList.Builder<Move> moves = ImmutableList.builder();
    Position position = position();
    for (String operand : requireNonNull(operations().getOrDefault(opcode, ImmutableList.of()))) {
      if (SIGNS_ALONE.matcher(operand).matches()) {
        continue;
      }
      Move move = San.parse(rules(), position, CharMatcher.is(',').trimFrom(operand));
      moves.add(move);
      position = opcode.equals("pv") ? rules().play(position, move) : position;
    }
    return moves.build();
  }

  /** Returns the EPD line. Parsing it gives an equal record, unless the rules have counters. */
  @Override
  public final String toString() {
    Iterable<String> fields = Splitter.on(' ').split(position().toString(rules().parts()));
    StringBuilder line = new StringBuilder(String.join(" ", Iterables.limit(fields, 4)));
    operations().forEach((opcode, operands) -> line.append(format(opcode, operands)));
    return line
        + (position().halfmoveClock() == 0 ? "" : " hmvc " + position().halfmoveClock() + ";")
        + (position().fullmoveNumber() == 1 ? "" : " fmvn " + position().fullmoveNumber() + ";");
  }

  private static String format(String opcode, List<String> operands) {
    StringBuilder text = new StringBuilder(" " + opcode);
    for (String operand : operands) {
      boolean isBare =
          !TAKES_TEXT.matcher(opcode).matches() && operand.matches("[^" + GAP + ";\"]+");
      String quoted = '"' + operand.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
      text.append(' ').append(isBare ? operand : quoted);
    }
    return text + ";";
  }
}
