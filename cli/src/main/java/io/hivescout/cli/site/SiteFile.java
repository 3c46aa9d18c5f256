package io.hivescout.cli.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivescout.cli.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** One configuration file in memory. Its text is parsed again after every edit. */
public final class SiteFile {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  private static final String NO_PROPERTIES = "<configuration>\n</configuration>\n";
  private static final String CREATED =
      DECLARATION + "<!-- Created by Hive Scout's installer. -->\n" + NO_PROPERTIES;

  private final Path path;
  private final Charset charset;
  private final String prefix;
  private final String original;
  private String text;
  private @Nullable Outline outline;

  private SiteFile(Path path, Charset charset, String content) {
    this.path = path;
    this.charset = charset;
    prefix = content.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    original = content.substring(prefix.length());
    text = original;
  }

  /** A missing or empty file has no properties. */
  static SiteFile read(Path path) {
    if (Files.notExists(path)) {
      return new SiteFile(path, UTF_8, CREATED);
    }
    try {
      byte[] bytes = Files.readAllBytes(path);
      if (new String(bytes, UTF_8).replace(BYTE_ORDER_MARK, "").trim().isEmpty()) {
        return new SiteFile(path, UTF_8, DECLARATION + NO_PROPERTIES);
      }
      Charset charset =
          Charset.forName(
              Outline.parser()
                  .createXMLStreamReader(new ByteArrayInputStream(bytes))
                  .getEncoding());
      return new SiteFile(path, charset, decode(path, bytes, charset));
    } catch (IOException failure) {
      throw new Failure("cannot read " + path, failure);
    } catch (XMLStreamException | IllegalArgumentException failure) {
      throw new Failure(path + " is not well-formed XML", failure);
    }
  }

  private static String decode(Path path, byte[] bytes, Charset charset) {
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException otherEncoding) {
      throw new Failure(
          path + " is not valid " + charset + "; save it as that, or declare its encoding");
    }
  }

  public Path path() {
    return path;
  }

  public boolean isChanged() {
    return !text.equals(original);
  }

  /** Whether the installer created it and it holds nothing else. */
  public boolean isLeftover() {
    return text.equals(CREATED);
  }

  public byte[] bytes() {
    if (!charset.newEncoder().canEncode(text)) {
      throw new Failure(path + " is in " + charset + ", which cannot hold the new value");
    }
    return (prefix + text).getBytes(charset);
  }

  String text() {
    return text;
  }

  void edit(String newText) {
    text = newText;
    outline = null;
  }

  Outline outline() {
    if (outline == null) {
      try {
        outline = new Outline(this, text);
      } catch (XMLStreamException failure) {
        String line =
            failure.getLocation() == null
                ? ""
                : " at line " + failure.getLocation().getLineNumber();
        throw new Failure(path + " is not well-formed XML" + line, failure);
      }
    }
    return outline;
  }
}
