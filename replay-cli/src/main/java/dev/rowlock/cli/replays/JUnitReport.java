package dev.rowlock.cli.replays;

import dev.rowlock.sim.PlainText;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Verdicts in the XML that CI servers read, with a test case for each replay. */
final class JUnitReport {
    // Beside control characters, which plain text never has, these are all that XML cannot carry.
    private static final Pattern NOT_XML = Pattern.compile("[\\x{D800}-\\x{DFFF}\\x{FFFE}\\x{FFFF}]");

    private JUnitReport() {}

    static byte[] of(List<Verification> results) {
        var out = new ByteArrayOutputStream();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "rowlock verify");
            xml.writeAttribute("tests", Integer.toString(results.size()));
            xml.writeAttribute("failures", count("failure", results));
            xml.writeAttribute("errors", count("error", results));
            for (Verification result : results) {
                writeCase(result, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return out.toByteArray();
    }

    private static void writeCase(Verification result, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "rowlock.verify");
        xml.writeAttribute("name", text(result.file().toString()));
        Optional<String> problem = problemElement(result);
        if (problem.isPresent()) {
            xml.writeStartElement(problem.get());
            xml.writeAttribute("type", result.verdict().status().label());
            xml.writeAttribute("message", text(result.message()));
            xml.writeCharacters(text(result.message()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static Optional<String> problemElement(Verification result) {
        return switch (result.verdict().status()) {
            case OK -> Optional.empty();
            case DIVERGED, HEALED, INCOMPLETE -> Optional.of("failure");
            case OTHER_RULES, UNREADABLE -> Optional.of("error");
        };
    }

    private static String count(String element, List<Verification> results) {
        return Long.toString(results.stream()
                .filter(result -> problemElement(result).equals(Optional.of(element)))
                .count());
    }

    private static String text(String any) {
        return NOT_XML.matcher(PlainText.of(any)).replaceAll("?");
    }
}
