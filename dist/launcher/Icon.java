import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Draws the web pages' icon, an SVG of straight lines, as an icon for Windows. Takes the two files' names. */
final class Icon {
    private static final int[] SIZES = {16, 24, 32, 48, 64, 256};
    private static final Pattern TOKEN = Pattern.compile("[A-Za-z]|-?\\d*\\.?\\d+");

    public static void main(String[] files) throws Exception {
        Element svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new File(files[0]))
                .getDocumentElement();
        // A header, an entry for each size, and then the PNGs.
        ByteBuffer index = ByteBuffer.allocate(6 + 16 * SIZES.length).order(ByteOrder.LITTLE_ENDIAN);
        index.putShort((short) 0).putShort((short) 1).putShort((short) SIZES.length);
        ByteArrayOutputStream pictures = new ByteArrayOutputStream();
        for (int size : SIZES) {
            byte[] png = draw(svg, size);
            index.put((byte) size).put((byte) size).putShort((short) 0);
            index.putShort((short) 1).putShort((short) 32);
            index.putInt(png.length).putInt(index.capacity() + pictures.size());
            pictures.write(png);
        }
        try (var out = Files.newOutputStream(Path.of(files[1]))) {
            out.write(index.array());
            pictures.writeTo(out);
        }
    }

    private static byte[] draw(Element svg, int size) throws IOException {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        double scale = size / Double.parseDouble(svg.getAttribute("viewBox").split(" ")[2]);
        pen.scale(scale, scale);
        NodeList paths = svg.getElementsByTagName("path");
        for (int i = 0; i < paths.getLength(); i++) {
            Element path = (Element) paths.item(i);
            Path2D shape = outline(path.getAttribute("d"));
            pen.setColor(Color.decode(path.getAttribute("fill")));
            pen.fill(shape);
            if (path.hasAttribute("stroke")) {
                pen.setColor(Color.decode(path.getAttribute("stroke")));
                float width = Float.parseFloat(path.getAttribute("stroke-width"));
                pen.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
                pen.draw(shape);
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    private static Path2D outline(String data) {
        Path2D shape = new Path2D.Double();
        char command = 'M';
        Iterator<String> tokens =
                TOKEN.matcher(data).results().map(MatchResult::group).iterator();
        while (tokens.hasNext()) {
            String token = tokens.next();
            if (Character.isLetter(token.charAt(0))) {
                command = token.charAt(0);
                if (command == 'z') {
                    shape.closePath();
                }
                continue;
            }
            double number = Double.parseDouble(token);
            Point2D at = shape.getCurrentPoint();
            switch (command) {
                case 'M' -> {
                    shape.moveTo(number, Double.parseDouble(tokens.next()));
                    command = 'L';
                }
                case 'L' -> shape.lineTo(number, Double.parseDouble(tokens.next()));
                case 'l' -> shape.lineTo(at.getX() + number, at.getY() + Double.parseDouble(tokens.next()));
                case 'H' -> shape.lineTo(number, at.getY());
                case 'h' -> shape.lineTo(at.getX() + number, at.getY());
                case 'V' -> shape.lineTo(at.getX(), number);
                case 'v' -> shape.lineTo(at.getX(), at.getY() + number);
                default -> throw new IllegalArgumentException("The icon has a " + command + ", which is not drawn.");
            }
        }
        return shape;
    }
}
