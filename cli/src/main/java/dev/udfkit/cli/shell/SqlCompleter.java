package dev.udfkit.cli.shell;

import dev.udfkit.engine.SqlLexer;
import dev.udfkit.engine.SqlText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Offers the keywords, databases, tables, columns and functions that fit where the cursor is. */
final class SqlCompleter implements Completer {
    private static final Set<String> BEFORE_TABLE = Set.of("from", "join", "into", "table", "view", "describe", "desc");
    private static final Set<String> BEFORE_DATABASE = Set.of("use", "database", "schema");
    private static final Set<SqlLexer.Kind> FREE_TEXT = Set.of(SqlLexer.Kind.STRING, SqlLexer.Kind.COMMENT);

    private final Names names;

    private record Table(String database, String name) {}

    SqlCompleter(Names names) {
        this.names = names;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        String typed = line.word();
        String before = line.line().substring(0, line.cursor() - typed.length());
        if (endsInFreeText(before + "x")) {
            return;
        }
        List<String> words = words(before);
        String previous = word(words, words.size() - 1);
        Offer offer = new Offer(typed, candidates);
        if (previous.equals(".")) {
            String qualifier = word(words, words.size() - 2);
            Table table = tablesIn(words(line.line())).get(qualifier);
            if (table != null) {
                offer.names("columns", names.columns(table.database(), table.name()));
            } else if (names.databases().contains(qualifier)) {
                offer.names("tables", names.tables(qualifier));
            }
        } else if (BEFORE_DATABASE.contains(previous)) {
            offer.names("databases", names.databases());
        } else if (previous.equals("function")) {
            offer.add("functions", names.functions(), "");
        } else if (BEFORE_TABLE.contains(previous)) {
            offer.names("tables", names.tables(names.currentDatabase()));
            offer.add("databases", names.databases(), ".");
        } else if (!previous.isEmpty() && !previous.equals(";")) {
            for (Table table : Set.copyOf(tablesIn(words(line.line())).values())) {
                offer.names("columns", names.columns(table.database(), table.name()));
            }
            if (!typed.isEmpty()) {
                offer.add("functions", names.functions(), "(");
                offer.keywords();
            }
        }
        if (candidates.isEmpty() && !typed.isEmpty() && !previous.equals(".")) {
            offer.keywords();
        }
    }

    private static boolean endsInFreeText(String text) {
        boolean free = false;
        for (SqlLexer.Token token : SqlLexer.tokens(text)) {
            free = FREE_TEXT.contains(token.kind());
        }
        return free;
    }

    /** The tables that the words mention, by name and by the word that follows, which may be an alias. */
    private Map<String, Table> tablesIn(List<String> words) {
        Map<String, Table> tables = new HashMap<>();
        for (int i = 0; i < words.size(); i++) {
            boolean qualified = word(words, i - 1).equals(".");
            if (qualified && !names.databases().contains(word(words, i - 2))) {
                continue;
            }
            Table table = new Table(qualified ? word(words, i - 2) : names.currentDatabase(), words.get(i));
            if (names.tables(table.database()).contains(table.name())) {
                tables.put(table.name(), table);
                tables.putIfAbsent(word(words, word(words, i + 1).equals("as") ? i + 2 : i + 1), table);
            }
        }
        return tables;
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (SqlLexer.Token token : SqlLexer.tokens(text)) {
            if (!token.isBlank()) {
                words.add(text.substring(token.start(), token.end())
                        .replace("`", "")
                        .toLowerCase(Locale.ROOT));
            }
        }
        return words;
    }

    private static String word(List<String> words, int index) {
        return index >= 0 && index < words.size() ? words.get(index) : "";
    }

    /** Collects what starts with the typed letters. */
    private record Offer(String typed, List<Candidate> candidates) {
        void names(String group, Collection<String> all) {
            for (String name : all) {
                add(group, name, name.matches("\\w+") ? name : SqlText.identifier(name), true);
            }
        }

        void add(String group, Collection<String> all, String suffix) {
            all.forEach(name -> add(group, name, name + suffix, suffix.isEmpty()));
        }

        /** In the case that the person types. */
        void keywords() {
            boolean lower = Character.isLowerCase(typed.charAt(0));
            for (String keyword : Keywords.ALL) {
                add("keywords", keyword, lower ? keyword.toLowerCase(Locale.ROOT) : keyword, true);
            }
        }

        private void add(String group, String name, String inserted, boolean thenSpace) {
            if (name.regionMatches(true, 0, typed, 0, typed.length())) {
                candidates.add(new Candidate(inserted, inserted, group, null, null, null, thenSpace));
            }
        }
    }
}
