package tictactoe.text;

import java.util.Map;
import tictactoe.lineup.Rung;

/** What a rung is called, in one language. */
public record RungText(Words words) {
    /** "4 of 9". */
    public String place(Rung rung) {
        return words.say("ladder.rung", Map.of("number", rung.number(), "count", Rung.countOn(rung.variant())));
    }

    /** "4 of 9 · medium", or the place alone where it has no name. */
    public String title(Rung rung) {
        return rung.isNamed() ? place(rung) + " · " + level(rung) : place(rung);
    }

    /** The title after the face. */
    public String full(Rung rung) {
        return rung.face() + " " + title(rung);
    }

    /** The level's name, or else the place. */
    public String brief(Rung rung) {
        return rung.isNamed() ? level(rung) : place(rung);
    }

    public String highest(Rung cleared) {
        return words.say("ladder.highest", Map.of("rung", cleared.face() + " " + place(cleared)));
    }

    private String level(Rung rung) {
        return new GameText(words, rung.variant()).botChoice(rung.level());
    }
}
