package dev.udfkit.benchmarks.report;

import java.util.List;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;

/** Draws each ratio as a bar from 1 on a logarithmic axis, with its spread and its goal. */
public final class Chart {
    private static final int LABELS = 430;
    private static final int PLOT = 420;
    private static final int TOP = 58;
    private static final int ROW = 22;

    private final List<Figure> figures;
    private final int leastPower;
    private final int greatestPower;
    private final StringBuilder svg = new StringBuilder();

    private Chart(List<Figure> figures) {
        this.figures = figures;
        leastPower = (int)
                Math.floor(log2(figures.stream().mapToDouble(Figure::lowRatio).reduce(0.5, Math::min)));
        greatestPower = (int) Math.ceil(log2(figures.stream()
                .mapToDouble(figure -> Math.max(figure.highRatio(), figure.goal()))
                .reduce(2, Math::max)));
    }

    public static String of(List<Figure> figures) {
        return new Chart(figures.stream().filter(f -> !f.peers().isEmpty()).toList()).draw();
    }

    private String draw() {
        int bottom = TOP + ROW * figures.size();
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
                LABELS + PLOT + 60, bottom + 12);
        add("<rect width='100%%' height='100%%' fill='white'/>");
        add("<text x='12' y='22' font-size='14'>The best peer's figure divided by udfkit's."
                + " Thin line: spread. Black mark: goal.</text>");
        int step = Math.max(1, (greatestPower - leastPower) / 8);
        for (int power = Math.floorDiv(leastPower + step - 1, step) * step; power <= greatestPower; power += step) {
            double ratio = Math.pow(2, power);
            add("<path d='M%.1f %dV%d' stroke='%s'/>", x(ratio), TOP - 6, bottom, power == 0 ? "#555" : "#ddd");
            add(
                    "<text x='%.1f' y='%d' text-anchor='middle'>%s×</text>",
                    x(ratio), TOP - 12, MarkdownTable.number(ratio));
        }
        for (int i = 0; i < figures.size(); i++) {
            bar(figures.get(i), TOP + ROW * i + ROW / 2);
        }
        return svg.append("</svg>\n").toString();
    }

    private void bar(Figure figure, int y) {
        String label = StringEscapeUtils.escapeXml10(figure.what().replace("`", ""));
        add("<text x='%d' y='%d' text-anchor='end'>%s</text>", LABELS - 8, y + 4, label);
        add(
                "<path d='M%.1f %dH%.1f' stroke-width='14' stroke='%s'/>",
                x(1), y, x(figure.ratio()), figure.meetsGoal() ? "#5b9bd5" : "#ed9b40");
        add("<path d='M%.1f %dH%.1f' stroke='#333'/>", x(figure.lowRatio()), y, x(figure.highRatio()));
        add("<path d='M%.1f %dv18' stroke-width='2' stroke='black'/>", x(figure.goal()), y - 9);
        add("<text x='%d' y='%d'>%s×</text>", LABELS + PLOT + 12, y + 4, MarkdownTable.number(figure.ratio()));
    }

    private double x(double ratio) {
        return LABELS + PLOT * (log2(ratio) - leastPower) / (greatestPower - leastPower);
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }

    @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on the class path.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
