package dev.udfkit.engine.internals;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.metadata.CyclicMetadataException;
import org.apache.calcite.rel.metadata.DelegatingMetadataRel;
import org.apache.calcite.rel.metadata.MetadataHandler;
import org.apache.calcite.rel.metadata.NullSentinel;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.jspecify.annotations.Nullable;

/** Answers a metadata question from the query's cache, or else from the overload that fits the node most closely. */
final class MetadataDispatcher implements InvocationHandler {
    private final List<MetadataHandler<?>> delegates;
    private final Map<Method, Map<Class<?>, Overload>> overloads = new ConcurrentHashMap<>();

    private record Overload(MetadataHandler<?> delegate, Method method) {
        Class<?> nodeType() {
            return method.getParameterTypes()[0];
        }
    }

    MetadataDispatcher(List<MetadataHandler<?>> delegates) {
        this.delegates = delegates;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method question, Object[] arguments) throws Throwable {
        if (question.getParameterCount() < 2) {
            return question.invoke(delegates.get(0), arguments);
        }
        RelNode node = (RelNode) arguments[0];
        while (node instanceof DelegatingMetadataRel wrapper) {
            node = wrapper.getMetadataDelegateRel();
        }
        RelMetadataQuery query = (RelMetadataQuery) arguments[1];
        Object key = question;
        if (arguments.length > 2) {
            Object[] parts = Arrays.copyOfRange(arguments, 1, arguments.length);
            parts[0] = question;
            key = Arrays.asList(parts);
        }
        Object known = query.map.get(node, key);
        if (known == NullSentinel.ACTIVE) {
            throw new CyclicMetadataException();
        }
        if (known != null) {
            return known == NullSentinel.INSTANCE ? null : known;
        }
        Overload overload = overloads
                .computeIfAbsent(question, _ -> new ConcurrentHashMap<>())
                .computeIfAbsent(node.getClass(), type -> choose(question, type));
        query.map.put(node, key, NullSentinel.ACTIVE);
        arguments[0] = node;
        try {
            Object answer = overload.method().invoke(overload.delegate(), arguments);
            query.map.put(node, key, NullSentinel.mask(answer));
            return answer;
        } catch (InvocationTargetException e) {
            query.map.row(node).clear();
            throw e.getCause();
        }
    }

    /** Of two for the same type of node, the earlier delegate's wins. */
    private Overload choose(Method question, Class<?> nodeType) {
        Overload best = null;
        Class<?>[] wanted = question.getParameterTypes();
        for (MetadataHandler<?> delegate : delegates) {
            for (Method method : delegate.getClass().getMethods()) {
                Class<?>[] takes = method.getParameterTypes();
                boolean fits = method.getName().equals(question.getName())
                        && takes.length == wanted.length
                        && takes[0].isAssignableFrom(nodeType)
                        && Arrays.equals(takes, 1, takes.length, wanted, 1, wanted.length);
                if (fits
                        && (best == null
                                || (takes[0] != best.nodeType()
                                        && best.nodeType().isAssignableFrom(takes[0])))) {
                    best = new Overload(delegate, method);
                }
            }
        }
        if (best == null) {
            throw new IllegalArgumentException("No handler for " + question + " on " + nodeType);
        }
        best.method().setAccessible(true);
        return best;
    }
}
