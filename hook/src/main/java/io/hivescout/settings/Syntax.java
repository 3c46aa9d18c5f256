package io.hivescout.settings;

import static java.util.Arrays.asList;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How one kind of value is typed, and the words that tell a user so. */
public final class Syntax<T> {
  private static final Pattern QUANTITY =
      Pattern.compile(
          "((?:\\d{1,3}(?:,\\d{3})+|\\d[\\d_]{0,24})(?:\\.\\d{1,9})?|\\.\\d{1,9})\\s*([a-z]*)");
  private static final Pattern QUOTED = Pattern.compile("(['\"])(.*)\\1");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

  public static final Syntax<Boolean> SWITCH =
      words(
          "true or false",
          new Words<Boolean>().add(true, "true on yes 1").add(false, "false off no 0"));

  public static final Syntax<Long> COUNT =
      whole("a whole number above 0", new Words<Long>().add(1L, "").add(1000L, "k"));

  public static final Syntax<Long> SIZE =
      whole("a size above 0, such as 500000, 256mb or 1.5tb", sizeUnits());

  /** Hive keeps a number of tasks in an int. */
  static final Syntax<Long> TASKS = COUNT.map(count -> Math.min(count, Integer.MAX_VALUE));

  public static final Syntax<Duration> DURATION =
      whole(
              "a time above 0 with its unit, such as 500ms, 2s or 30d",
              new Words<Long>()
                  .add(1L, "ms msec millis millisecond milliseconds")
                  .add(1000L, "s sec secs second seconds")
                  .add(60_000L, "m min mins minute minutes")
                  .add(3_600_000L, "h hr hrs hour hours")
                  .add(86_400_000L, "d day days")
                  .add(604_800_000L, "w week weeks"))
          .map(Duration::ofMillis);

  public static final Syntax<Double> FACTOR =
      new Syntax<>(
          "a number above 0, such as 4 or 0.5",
          text -> quantity(text, new Words<Long>().add(1L, " x")).map(BigDecimal::doubleValue));

  private final String accepted;
  private final Function<String, Optional<T>> parser;

  private Syntax(String accepted, Function<String, Optional<T>> parser) {
    this.accepted = accepted;
    this.parser = parser;
  }

  /** One constant of an enum, by its name in any case. */
  public static <E extends Enum<E>> Syntax<E> oneOf(Class<E> type) {
    Words<E> words = new Words<>();
    for (E constant : type.getEnumConstants()) {
      words.add(constant, constant.name().toLowerCase(Locale.ROOT));
    }
    return words("one of " + String.join(", ", words.meanings.keySet()), words);
  }

  /** {@code none}, {@code all} or a list of an enum's constants. */
  public static <E extends Enum<E>> Syntax<Set<E>> someOf(Class<E> type) {
    Syntax<E> one = oneOf(type);
    return new Syntax<>(
        one.accepted.replace("one of", "none, all or a list of"),
        text -> {
          if (text.equals("none") || text.equals("all")) {
            return Optional.of(text.equals("all") ? EnumSet.allOf(type) : EnumSet.noneOf(type));
          }
          Set<E> chosen = EnumSet.noneOf(type);
          for (String word : text.split("[, ]+", -1)) {
            Optional<E> constant = one.parse(word);
            if (!constant.isPresent() && !word.isEmpty()) {
              return Optional.empty();
            }
            constant.ifPresent(chosen::add);
          }
          return Optional.of(chosen);
        });
  }

  /** Reads a value whatever its case, spacing and quotes; empty if it is not one. */
  public Optional<T> parse(String typed) {
    String text = SPACE.matcher(typed).replaceAll(" ").trim().toLowerCase(Locale.ROOT);
    Matcher quoted = QUOTED.matcher(text);
    return parser.apply(quoted.matches() ? quoted.group(2).trim() : text);
  }

  /** What {@link #parse} takes, to follow "expected". */
  public String accepted() {
    return accepted;
  }

  private <R> Syntax<R> map(Function<T, R> conversion) {
    return new Syntax<>(accepted, text -> parser.apply(text).map(conversion));
  }

  private static <T> Syntax<T> words(String accepted, Words<T> words) {
    return new Syntax<>(accepted, words::meaning);
  }

  private static Syntax<Long> whole(String accepted, Words<Long> units) {
    return new Syntax<>(
        accepted,
        text ->
            quantity(text, units)
                .filter(
                    value -> value.stripTrailingZeros().scale() <= 0 || value.doubleValue() > 1000)
                .map(BigDecimal::toBigInteger)
                .filter(value -> value.bitLength() < Long.SIZE)
                .map(BigInteger::longValue));
  }

  private static Optional<BigDecimal> quantity(String text, Words<Long> units) {
    Matcher matcher = QUANTITY.matcher(text);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    BigDecimal number = new BigDecimal(matcher.group(1).replace(",", "").replace("_", ""));
    return units
        .meaning(matcher.group(2))
        .map(unit -> number.multiply(BigDecimal.valueOf(unit)))
        .filter(value -> value.signum() > 0);
  }

  /** Decimal, as Scout prints them; binary only where the unit says so. */
  private static Words<Long> sizeUnits() {
    Words<Long> units = new Words<Long>().add(1L, " b byte bytes");
    long decimal = 1;
    long binary = 1;
    for (String prefix : asList("k", "m", "g", "t", "p")) {
      decimal *= 1000;
      binary *= 1024;
      units.add(decimal, prefix + " " + prefix + "b").add(binary, prefix + "ib");
    }
    return units;
  }

  private static final class Words<T> {
    private final Map<String, T> meanings = new LinkedHashMap<>();

    Words<T> add(T meaning, String spellings) {
      for (String spelling : spellings.split(" ", -1)) {
        meanings.put(spelling, meaning);
      }
      return this;
    }

    Optional<T> meaning(String word) {
      return Optional.ofNullable(meanings.get(word));
    }
  }
}
