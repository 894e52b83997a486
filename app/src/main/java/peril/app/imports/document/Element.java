package peril.app.imports.document;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import peril.text.Place;
import peril.text.Refusal;
import peril.text.UserText;

/** An element of an XML file, with the line that it starts on. */
public record Element(String name, int line, Map<String, String> attributes, String text, List<Element> children) {
    private static final int DEEPEST = 100;
    private static final int MOST_TAGS = 1_000_000;
    private static final Element MISSING = new Element("", 0, Map.of(), "", List.of());

    /** The root element. */
    public static Element read(String file, String text) {
        if (text.chars().filter(letter -> letter == '<').count() > MOST_TAGS) {
            throw new Refusal("This XML has over 1,000,000 tags.", "Export one character at a time.").at(file);
        }
        try {
            XMLStreamReader xml = Xml.factory().createXMLStreamReader(new StringReader(text.stripLeading()));
            return content(file, xml, "", Map.of(), 0).children().stream()
                    .findFirst()
                    .orElse(MISSING);
        } catch (XMLStreamException e) {
            throw new Refusal("The XML is broken or cut short here.", "Export the character again.")
                    .at(
                            e.getLocation() == null
                                    ? file
                                    : file + ":" + e.getLocation().getLineNumber());
        }
    }

    private static Element content(
            String file, XMLStreamReader xml, String name, Map<String, String> attributes, int depth)
            throws XMLStreamException {
        int line = xml.getLocation().getLineNumber();
        StringBuilder text = new StringBuilder();
        List<Element> children = new ArrayList<>();
        while (xml.hasNext() && xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.getEventType() == XMLStreamConstants.DTD || depth > DEEPEST) {
                throw new Refusal(
                                "This XML declares a document type or is nested over 100 deep, as no character's is.",
                                "Export the character again, as XML rather than a web page.")
                        .at(new Place(file, xml.getLocation().getLineNumber()));
            } else if (xml.isStartElement()) {
                children.add(content(file, xml, xml.getLocalName(), attributes(xml), depth + 1));
            } else if (xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA) {
                text.append(xml.getText());
            }
        }
        return new Element(
                name, line, attributes, UserText.plain(text.toString()).strip(), List.copyOf(children));
    }

    private static Map<String, String> attributes(XMLStreamReader xml) {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(
                    xml.getAttributeLocalName(i),
                    UserText.plain(xml.getAttributeValue(i)).strip());
        }
        return Map.copyOf(attributes);
    }

    /** The elements at a path of names with slashes between. */
    public List<Element> all(String path) {
        Stream<Element> found = Stream.of(this);
        for (String step : path.split("/", -1)) {
            found = found.flatMap(element -> element.children.stream()).filter(child -> child.name.equals(step));
        }
        return found.toList();
    }

    /** The first of them, or an empty element. */
    public Element first(String path) {
        return all(path).stream().findFirst().orElse(MISSING);
    }

    public String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }
}
