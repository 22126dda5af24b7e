package tictactoe.standin;

import java.util.List;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Reading lists that a payload may leave out. */
final class Json {
    private Json() {}

    static List<DataObject> objects(DataObject parent, String key) {
        return parent.optArray(key).stream()
                .flatMap(array -> array.stream(DataArray::getObject))
                .toList();
    }

    static List<String> strings(DataObject parent, String key) {
        return parent.optArray(key).stream()
                .flatMap(array -> array.stream(DataArray::getString))
                .toList();
    }
}
