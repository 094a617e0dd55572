package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;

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
      Pattern.compile("(?s)\\s*([\\w+#:-]+)\\s*(=|~|>=|<=)(.*)");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?");
  private static final Pattern DATE =
      Pattern.compile(
          "(\\d{4})(?:[./-](0?[1-9]|1[0-2]|\\?\\?)(?:[./-](0?[1-9]|[12]\\d|3[01]|\\?\\?))?)?");

  private TagConditions() {}

  static GameFilter parse(String condition) {
    Matcher parts = CONDITION.matcher(condition);
    checkArgument(
        parts.matches(),
        "expected a condition such as ECO=C01, Opening~caro, WhiteElo>=2400 or Date<=2024.06.01, not %s",
        Quoting.quote(condition));
    String operand = parts.group(3);
    return GameFilter.tag(
        parts.group(1),
        switch (parts.group(2)) {
          case "=" -> operand::equals;
          case "~" -> containing(operand);
          default -> bounded(operand.strip(), parts.group(2).equals(">="));
        });
  }

  static Predicate<String> containing(String text) {
    String wanted = folded(text);
    return value -> folded(value).contains(wanted);
  }

  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC).toUpperCase(Locale.ROOT);
  }

  /** A bound such as 2024 is a number for a numeric tag, and a year for a date tag. */
  private static Predicate<String> bounded(String bound, boolean isLower) {
    Optional<Range<Double>> numbers = number(bound).map(range -> widened(range, isLower));
    Optional<Range<Double>> dates = days(bound).map(range -> widened(range, isLower));
    checkArgument(
        numbers.isPresent() || dates.isPresent(),
        "expected a number or a date, as in WhiteElo>=2400 or Date<=2024.06.01, not %s",
        Quoting.quote(bound));
    return value -> {
      Optional<Range<Double>> number = numbers.flatMap(unused -> number(value.strip()));
      return number.isPresent()
          ? numbers.orElseThrow().encloses(number.get())
          : dates.flatMap(allowed -> days(value.strip()).map(allowed::encloses)).orElse(false);
    };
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
    Matcher date = DATE.matcher(text);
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
