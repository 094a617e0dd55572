package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.Range;
import dev.rookery.notation.internal.text.Quoting;
import java.text.Normalizer;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads conditions on a tag, such as {@code WhiteElo>=2400}. */
final class TagConditions {
  private static final Pattern CONDITION =
      Pattern.compile("(?s)\\s*+(\\w[\\w+#:-]*+)\\s*+(==?+|~|>=|<=)\\s*+(?![=~<>!])(.*)");
  private static final Pattern QUOTED = Pattern.compile("(?s)([\"'])(.*)\\1");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?");

  /** A number with a note, such as the provisional rating {@code 1510?}. */
  private static final Pattern MARKED_NUMBER = Pattern.compile("([-+]?\\d++)(?![.,:/-]|\\?\\?).*");

  private static final String MONTH = "(0?[1-9]|1[0-2]|\\?\\?)";
  private static final String DAY = "(0?[1-9]|[12]\\d|3[01]|\\?\\?)";
  private static final Pattern DATE =
      Pattern.compile("(\\d{4})(?:[./-]" + MONTH + "(?:[./-]" + DAY + ")?)?");
  private static final Pattern DATE_WITHOUT_DOTS = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)");

  private TagConditions() {}

  static GameFilter parse(String condition) {
    Matcher parts = CONDITION.matcher(condition);
    checkArgument(
        parts.matches(),
        "expected a condition such as ECO=C01, Opening~caro, WhiteElo>=2400 or Date<=2024.06.01, not %s",
        Quoting.quote(condition));
    String name = parts.group(1);
    String written = parts.group(3).strip();
    Matcher quoted = QUOTED.matcher(written);
    String operand = quoted.matches() ? quoted.group(2) : written;
    boolean isLower = parts.group(2).equals(">=");
    return GameFilter.tag(
        name,
        switch (parts.group(2)) {
          case "=", "==" -> value -> value.equals(operand) || value.strip().equals(written);
          case "~" -> containing(operand);
          default ->
              Ascii.toLowerCase(name).endsWith("date")
                  ? dated(operand, isLower)
                  : bounded(operand, isLower);
        });
  }

  static Predicate<String> containing(String text) {
    String wanted = folded(text);
    return value -> folded(value).contains(wanted);
  }

  static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC).toUpperCase(Locale.ROOT);
  }

  private static Predicate<String> dated(String bound, boolean isLower) {
    Optional<Range<Double>> allowed = days(bound).map(range -> widened(range, isLower));
    checkArgument(
        allowed.isPresent(),
        "expected a date, as in Date<=2024.06.01, not %s",
        Quoting.quote(bound));
    return value -> days(value.strip()).filter(allowed.get()::encloses).isPresent();
  }

  /** A bound such as 2024 is a number for a value that is a number, and a year for a date. */
  private static Predicate<String> bounded(String bound, boolean isLower) {
    Optional<Range<Double>> numbers = number(bound).map(range -> widened(range, isLower));
    Optional<Range<Double>> dates = days(bound).map(range -> widened(range, isLower));
    checkArgument(
        numbers.isPresent() || dates.isPresent(),
        "expected a number or a date, as in WhiteElo>=2400 or Date<=2024.06.01, not %s",
        Quoting.quote(bound));
    return value -> {
      Optional<Range<Double>> number =
          numbers.flatMap(unused -> number(withoutNote(value.strip())));
      return number.isPresent()
          ? numbers.orElseThrow().encloses(number.get())
          : dates.flatMap(allowed -> days(value.strip()).map(allowed::encloses)).orElse(false);
    };
  }

  private static String withoutNote(String value) {
    Matcher marked = MARKED_NUMBER.matcher(value);
    return marked.matches() ? marked.group(1) : value;
  }

  private static Range<Double> widened(Range<Double> bound, boolean isLower) {
    return isLower ? Range.atLeast(bound.lowerEndpoint()) : Range.atMost(bound.upperEndpoint());
  }

  private static Optional<Range<Double>> number(String text) {
    // Adding zero turns -0 into 0.
    return NUMBER.matcher(text).matches()
        ? Optional.of(Range.singleton(Double.parseDouble(text) + 0.0))
        : Optional.empty();
  }

  /** Returns the range of days that a date could stand for, each as the number YYYYMMDD. */
  private static Optional<Range<Double>> days(String text) {
    Matcher compact = DATE_WITHOUT_DOTS.matcher(text);
    Matcher date = DATE.matcher(compact.matches() ? compact.replaceFirst("$1.$2.$3") : text);
    return date.matches()
        ? Optional.of(Range.closed(day(date, 1, 1), day(date, 12, 31)))
        : Optional.empty();
  }

  private static double day(Matcher date, int unknownMonth, int unknownDay) {
    int year = field(date, 1, 0);
    YearMonth month = YearMonth.of(year, field(date, 2, unknownMonth));
    return (year * 100 + month.getMonthValue()) * 100
        + Math.min(month.lengthOfMonth(), field(date, 3, unknownDay));
  }

  private static int field(Matcher date, int group, int ifUnknown) {
    String digits = date.group(group);
    return digits == null || digits.equals("??") ? ifUnknown : Integer.parseInt(digits);
  }
}
