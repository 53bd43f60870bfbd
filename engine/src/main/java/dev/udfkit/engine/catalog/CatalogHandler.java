package dev.udfkit.engine.catalog;

import dev.udfkit.engine.internals.Configurations;
import dev.udfkit.engine.internals.Metastores;
import java.lang.reflect.Method;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HMSHandlerContext;
import org.apache.hadoop.hive.metastore.IHMSHandler;
import org.apache.hadoop.hive.metastore.RetryingHMSHandler;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.jspecify.annotations.Nullable;

/** Stands before Hive's metastore handler: gives it the engine's store, and lets one call at a time use it. */
public final class CatalogHandler extends RetryingHMSHandler {
    /** Made on the first call, which comes from the superclass's constructor. */
    private @Nullable MemoryStore store;

    public CatalogHandler(Configuration conf, IHMSHandler handler, boolean local) throws MetaException {
        super(conf, handler, local);
        // The only one is there to clean the tables of the transaction manager, over JDBC.
        handler.getTransactionalListeners().clear();
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        Catalog catalog = Configurations.get(origConf, Catalog.class);
        synchronized (catalog) {
            if (store == null) {
                store = MemoryStore.create(origConf);
                Metastores.skipFirstUseSetUp(origConf);
            }
            HMSHandlerContext.setRawStore(store);
            try {
                return super.invoke(proxy, method, arguments);
            } finally {
                catalog.rollback();
            }
        }
    }
}
