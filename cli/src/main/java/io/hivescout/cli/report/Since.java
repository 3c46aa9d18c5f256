package io.hivescout.cli.report;

import com.google.common.collect.ImmutableMap;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a length of time back from now, a date in UTC, or a time with its offset. */
final class Since implements ITypeConverter<Instant> {
  private static final Pattern LENGTH = Pattern.compile("(\\d{1,6})\\s*([a-z]+?)s?");
  private static final ImmutableMap<String, Duration> UNITS =
      ImmutableMap.of(
          "second",
          Duration.ofSeconds(1),
          "minute",
          Duration.ofMinutes(1),
          "hour",
          Duration.ofHours(1),
          "day",
          Duration.ofDays(1),
          "week",
          Duration.ofDays(7));

  @Override
  public Instant convert(String typed) {
    String text = typed.trim().toLowerCase(Locale.ROOT);
    Matcher length = LENGTH.matcher(text);
    if (length.matches() && !length.group().endsWith("ms")) {
      for (Map.Entry<String, Duration> unit : UNITS.entrySet()) {
        if (unit.getKey().startsWith(length.group(2))) {
          return Instant.now().minus(unit.getValue().multipliedBy(Long.parseLong(length.group(1))));
        }
      }
    }
    try {
      return text.contains("t")
          ? OffsetDateTime.parse(text).toInstant()
          : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
    } catch (DateTimeParseException failure) {
      throw new TypeConversionException(
          "'" + typed + "' is not like 30m, 12h, 7d, 4w, 2027-01-31 or 2027-01-31T08:00Z");
    }
  }
}
