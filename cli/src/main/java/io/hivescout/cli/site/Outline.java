package io.hivescout.cli.site;

import com.ctc.wstx.stax.WstxInputFactory;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/** The properties and includes of one file, with their places as the XML parser reports them. */
final class Outline {
  /** The target of the processing instructions by which the installer knows its own work. */
  static final String MARK = "hive-scout";

  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s+([^\\s=]+)\\s*=\\s*([\"'])(.*?)\\2", Pattern.DOTALL);
  private static final Pattern REMOTE = Pattern.compile("(?!file:)[a-zA-Z][\\w+.-]+:.*");

  /** An {@code xi:include}. */
  static final class Include {
    final String href;
    final int propertiesBefore;
    boolean optional;
    int fallbackProperties;

    Include(String href, int propertiesBefore) {
      this.href = href;
      this.propertiesBefore = propertiesBefore;
    }
  }

  final List<Property> properties = new ArrayList<>();
  final List<Include> includes = new ArrayList<>();
  String rootName = "";

  /** The root's end tag, or all of it if it has none. */
  Span rootEnd = Span.at(0);

  private final SiteFile file;
  private final String text;
  private final XMLStreamReader2 xml;

  Outline(SiteFile file, String text) throws XMLStreamException {
    this.file = file;
    this.text = text;
    xml =
        (XMLStreamReader2)
            parser().createXMLStreamReader(file.path().toUri().toString(), new StringReader(text));
    while (xml.hasNext()) {
      read(xml.next());
    }
  }

  static XMLInputFactory parser() {
    WstxInputFactory factory = new WstxInputFactory();
    factory.getConfig().doParseLazily(false);
    factory.getConfig().setShortestReportedTextSegment(Integer.MAX_VALUE);
    factory.setXMLResolver(
        (publicId, systemId, base, namespace) -> {
          if (isRemote(systemId)) {
            throw new XMLStreamException(systemId + " is not a local file");
          }
          return null;
        });
    return factory;
  }

  static boolean isRemote(String reference) {
    return REMOTE.matcher(reference).matches();
  }

  private void read(int event) throws XMLStreamException {
    if (event == XMLStreamConstants.START_ELEMENT) {
      rootName = rootName.isEmpty() ? xml.getLocalName() : rootName;
      if (is("property")) {
        properties.add(property());
      } else if (is("include")) {
        includes.add(new Include(attribute("href"), properties.size()));
      }
    } else if (event == XMLStreamConstants.END_ELEMENT) {
      rootEnd = span();
      if (is("fallback") && !includes.isEmpty()) {
        Include include = includes.get(includes.size() - 1);
        include.optional = true;
        include.fallbackProperties = properties.size() - include.propertiesBefore;
      }
    } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION
        && xml.getPITarget().equals(MARK)) {
      attachMark();
    }
  }

  /** A mark whose property someone has deleted must not pass to the one before. */
  private void attachMark() throws XMLStreamException {
    Property last = Iterables.getLast(properties, null);
    Span mark = span();
    if (last != null
        && !last.fromEntity
        && text.substring(last.whole.end, mark.start).trim().isEmpty()) {
      last.mark = mark;
      last.note =
          CharMatcher.whitespace()
              .trimLeadingFrom(
                  text.substring(mark.start + ("<?" + MARK).length(), mark.end - "?>".length()));
    }
  }

  private Property property() throws XMLStreamException {
    Property property = new Property(file);
    Span startTag = span();
    property.fromEntity = xml.getLocationInfo().getStartLocation().getContext() != null;
    property.name = attribute("name").trim();
    property.value = attribute("value");
    property.isFinal = attribute("final").equals("true");
    property.holder = Span.at(startTag.end);
    if (!property.fromEntity) {
      findValueAttribute(property, startTag);
    }
    for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        field(property);
      }
    }
    property.whole = new Span(startTag.start, span().end);
    return property;
  }

  /** The parser gives no place for an attribute, but it has checked the tag. */
  private void findValueAttribute(Property property, Span tag) throws XMLStreamException {
    if (xml.isEmptyElement()) {
      property.valueIsAttribute = true;
      property.holder = Span.at(tag.end - "/>".length());
    }
    for (Matcher match = ATTRIBUTE.matcher(text).region(tag.start, tag.end); match.find(); ) {
      if (match.group(1).equals("value")) {
        property.valueIsAttribute = true;
        property.holder = new Span(match.start(), match.end());
        property.runs.add(new Span(match.start(3), match.end(3)));
      }
    }
  }

  private void field(Property property) throws XMLStreamException {
    if (is("name")) {
      property.name = xml.getElementText().trim();
    } else if (is("final")) {
      property.isFinal = xml.getElementText().equals("true");
    } else if (is("value")) {
      value(property);
    } else {
      xml.skipElement();
    }
  }

  private void value(Property property) throws XMLStreamException {
    int start = span().start;
    StringBuilder value = new StringBuilder();
    property.runs.clear();
    for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        xml.skipElement();
      } else if (event == XMLStreamConstants.CHARACTERS) {
        value.append(xml.getText());
        property.runs.add(span());
      } else if (event == XMLStreamConstants.CDATA) {
        value.append(xml.getText());
        property.runs.add(
            new Span(span().start + "<![CDATA[".length(), span().end - "]]>".length()));
      }
    }
    property.value = value.toString();
    property.valueIsAttribute = false;
    property.holder = new Span(start, span().end);
  }

  private boolean is(String element) {
    return xml.getLocalName().equals(element);
  }

  private String attribute(String name) {
    return Strings.nullToEmpty(xml.getAttributeValue(null, name));
  }

  private Span span() throws XMLStreamException {
    return new Span(
        (int) xml.getLocationInfo().getStartingCharOffset(),
        (int) xml.getLocationInfo().getEndingCharOffset());
  }
}
