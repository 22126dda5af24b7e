package tictactoe.platform.discord;

/** The colour along a message's edge, which tells at a glance how a game stands. */
public enum Accent {
    PLAY(0x5865F2),
    WIN(0x23A55A),
    LOSS(0xF23F43),
    DRAW(0xF0B232);

    private final int rgb;

    Accent(int rgb) {
        this.rgb = rgb;
    }

    int rgb() {
        return rgb;
    }
}
