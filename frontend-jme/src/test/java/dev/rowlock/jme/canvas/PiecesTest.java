package dev.rowlock.jme.canvas;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PiecesTest {
    @Test
    void anEnginesColourCodeIsOnlyLetters() {
        assertEquals(List.of("\\", "#", "F", "0", "0", "#", "A"), pieces("\\#F00#A"));
    }

    @Test
    void aLetterKeepsItsAccentsAndBothItsSurrogates() {
        assertEquals(List.of("e\u0301\u0308", "🙂", "🚀", "李"), pieces("e\u0301\u0308🙂🚀李"));
    }

    @Test
    void wordsThatRunFromRightToLeftStayTogetherButTheSentenceBetweenTwoNamesCanBeBroken() {
        assertEquals(List.of("عبد الله", " ", "v", " ", "مريم", "!"), pieces("عبد الله v مريم!"));
    }

    private static List<String> pieces(String text) {
        var pieces = new ArrayList<String>();
        int end;
        for (int start = 0; start < text.length(); start = end) {
            end = new Pieces().end(text, start, text.length());
            pieces.add(text.substring(start, end));
        }
        return pieces;
    }
}
