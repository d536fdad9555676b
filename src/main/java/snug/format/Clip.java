package snug.format;

import java.util.List;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Project;
import snug.project.Sharing;

/** An animation as an engine gets it: its frames by name, in the order in which they are seen. */
public record Clip(String name, List<Step> frames, Sharing sharing, int repeat) {
    /** A sprite, and how long it shows. */
    public record Step(String sprite, int millis) {}

    static List<Clip> of(Project project, GameCharacter character) {
        return character.animations().stream()
                .map(Animation::unrolled)
                .map(animation -> new Clip(
                        character.nameOf(animation),
                        animation.frames().stream()
                                .map(step -> new Step(
                                        project.sprite(step.sprite())
                                                .orElseThrow()
                                                .name(),
                                        step.millis()))
                                .toList(),
                        character.sharing() == Sharing.RESTING ? Sharing.UNION : character.sharing(),
                        animation.repeat()))
                .toList();
    }

    public List<String> spriteNames() {
        return frames.stream().map(Step::sprite).distinct().toList();
    }
}
