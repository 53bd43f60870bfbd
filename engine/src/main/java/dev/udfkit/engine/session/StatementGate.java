package dev.udfkit.engine.session;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.internals.Embedding;
import dev.udfkit.engine.internals.QuietTemplates;
import dev.udfkit.engine.internals.WindowVectorizer;
import java.util.List;
import org.antlr.runtime.CommonToken;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.serde2.JsonSerDe;

/** Sees each statement's tree before analysis: refuses what is out of scope, and makes transactional tables plain. */
public final class StatementGate extends AbstractSemanticAnalyzerHook {
    @Override
    public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode tree) {
        check(tree);
        if (tree.getType() == HiveParser.TOK_SHOW_CREATETABLE || tree.getType() == HiveParser.TOK_EXPLAIN) {
            QuietTemplates.install();
        }
        Embedding.awaitOptimizer();
        return tree;
    }

    @Override
    public void postAnalyze(HiveSemanticAnalyzerHookContext context, List<Task<?>> tasks) throws SemanticException {
        WindowVectorizer.apply(tasks, (HiveConf) context.getConf());
    }

    private static void check(ASTNode node) {
        String feature = switch (node.getType()) {
            case HiveParser.TOK_UPDATE_TABLE, HiveParser.TOK_DELETE_FROM, HiveParser.TOK_MERGE ->
                "Transactional writes (UPDATE, DELETE, MERGE)";
            case HiveParser.TOK_START_TRANSACTION,
                    HiveParser.TOK_COMMIT,
                    HiveParser.TOK_ROLLBACK,
                    HiveParser.TOK_ALTERTABLE_COMPACT,
                    HiveParser.TOK_SHOW_COMPACTIONS,
                    HiveParser.TOK_SHOW_TRANSACTIONS,
                    HiveParser.TOK_ABORT_TRANSACTIONS -> "Transactions and compactions";
            case HiveParser.TOK_SHOWLOCKS,
                    HiveParser.TOK_SHOWDBLOCKS,
                    HiveParser.TOK_LOCKTABLE,
                    HiveParser.TOK_UNLOCKTABLE,
                    HiveParser.TOK_LOCKDB,
                    HiveParser.TOK_UNLOCKDB -> "Locks";
            case HiveParser.TOK_STORAGEHANDLER -> "Storage handlers (STORED BY)";
            case HiveParser.TOK_CREATEDATACONNECTOR -> "Data connectors";
            case HiveParser.TOK_REPL_DUMP, HiveParser.TOK_REPL_LOAD -> "Replication commands";
            case HiveParser.TOK_ALTERTABLE_MERGEFILES, HiveParser.TOK_ALTERTABLE_ARCHIVE -> "CONCATENATE and ARCHIVE";
            case HiveParser.TOK_TRUNCATETABLE ->
                node.getFirstChildWithType(HiveParser.TOK_TABCOLNAME) == null ? null : "Truncations of columns";
            default -> null;
        };
        if (feature != null) {
            throw new SqlException(SqlException.Kind.UNSUPPORTED, feature + " are not supported by the local engine.");
        }
        if (node.getType() == HiveParser.TOK_SERDENAME) {
            // HCatalog is part of a cluster but not of the engine, and its SerDe only passes rows to Hive's own.
            org.antlr.runtime.Token name = ((ASTNode) node.getChild(0)).getToken();
            name.setText(name.getText().replace("org.apache.hive.hcatalog.data.JsonSerDe", JsonSerDe.class.getName()));
        }
        if (node.getType() == HiveParser.TOK_CREATE_MATERIALIZED_VIEW) {
            // Hive rewrites queries only over transactional tables, which are plain here.
            node.addChild(new ASTNode(new CommonToken(HiveParser.TOK_REWRITE_DISABLED, "TOK_REWRITE_DISABLED")));
        }
        if (node.getType() == HiveParser.TOK_QUERY) {
            return;
        }
        for (int i = node.getChildCount() - 1; i >= 0; i--) {
            ASTNode child = (ASTNode) node.getChild(i);
            if (declaresTransactional(child)) {
                node.deleteChild(i);
            } else {
                check(child);
            }
        }
    }

    private static boolean declaresTransactional(ASTNode node) {
        return switch (node.getType()) {
            case HiveParser.KW_TRANSACTIONAL -> true;
            case HiveParser.KW_MANAGED -> node.getParent().getType() == HiveParser.TOK_CREATETABLE;
            case HiveParser.TOK_TABLEPROPERTY ->
                BaseSemanticAnalyzer.unescapeSQLString(node.getChild(0).getText())
                        .matches("(?i)transactional(_properties)?");
            default -> false;
        };
    }
}
