package tictactoe.feature.rolecall;

import java.util.Optional;
import tictactoe.platform.outbox.Notice;
import tictactoe.text.Words;

/** Something that the role is called for. */
interface Occasion {
    /** That of its calls' notices. */
    String kind();

    /** The message that a call leads to: 0 until that shows, and nothing once nobody is wanted there. */
    Optional<Long> message(Notice call);

    String text(Words words);

    String linkText(Words words);
}
