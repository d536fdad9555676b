package snug.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.io.input.BOMInputStream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads XML. It never loads a DTD or an external entity. */
public final class XmlFiles {
    private XmlFiles() {}

    /** The root element. */
    public static Element read(Path file) {
        return parse(file, InputFiles.bytes(file));
    }

    /** The root element of what the file holds, or is about to. */
    public static Element parse(Path file, byte[] content) {
        try (BOMInputStream in = InputFiles.pastMark(content)) {
            InputSource source = new InputSource(in);
            // An editor that saves in another encoding leaves the declaration as it was, so the mark outranks it.
            source.setEncoding(in.getBOMCharsetName());
            DocumentBuilder builder = closedFactory().newDocumentBuilder();
            // The default handler prints each fault before it is thrown.
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(source).getDocumentElement();
        } catch (SAXParseException e) {
            throw new SnugException(
                    Message.of(
                                    "is damaged or is not XML, at line %d: %s",
                                    e.getLineNumber(), String.valueOf(e.getMessage()))
                            .about(file),
                    e);
        } catch (SAXException | IOException e) {
            throw new SnugException(Message.of("is damaged or is not XML").about(file), e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    public static List<Element> children(Element parent) {
        List<Element> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element element) {
                children.add(element);
            }
        }
        return children;
    }

    public static List<Element> children(Element parent, String tag) {
        return children(parent).stream()
                .filter(child -> child.getTagName().equals(tag))
                .toList();
    }

    public static double number(Path file, Element element, String attribute, double absent) {
        return element.hasAttribute(attribute)
                ? Numbers.parse(file, element.getTagName() + " " + attribute, element.getAttribute(attribute))
                : absent;
    }

    private static DocumentBuilderFactory closedFactory() throws ParserConfigurationException {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
        factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
        factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
        factory.setAttribute("jdk.xml.maxElementDepth", Limits.NESTING);
        return factory;
    }
}
