package snug.format;

import java.util.List;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Project;

/** An animation as an engine gets it: its frames by name, in the order in which they are seen. */
public record Clip(String name, List<Step> frames, GameCharacter.Sharing sharing, int repeat) {
    /** A sprite, and how long it shows. */
    public record Step(String sprite, int millis) {}

    static List<Clip> of(Project project, GameCharacter character) {
        return character.animations().stream()
                .map(Animation::unrolled)
                .map(animation -> new Clip(
                        animation.name(),
                        animation.frames().stream()
                                .map(step -> new Step(
                                        project.sprite(step.sprite())
                                                .orElseThrow()
                                                .name(),
                                        step.millis()))
                                .toList(),
                        character.sharing(),
                        animation.repeat()))
                .toList();
    }

    public List<String> spriteNames() {
        return frames.stream().map(Step::sprite).distinct().toList();
    }
}
