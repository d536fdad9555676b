package snug.format.godot;

import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import snug.TestArt;
import snug.geometry.Bounds;
import snug.project.Project;

/** Scenes of the user's that show one sprite in roundabout ways. Each has a CharacterBody2D that should get its shape. */
final class UsersScenes {
    /** Where the shape must end up: the art is the top-left quarter of a centred 40 by 20 image. */
    static final Bounds SHAPE = new Bounds(-20, -10, 0, 0);

    private static final String HEAD = "[gd_scene format=3]\n\n";
    private static final String ART = "[ext_resource type=\"Texture2D\" path=\"res://art/imp.png\" id=\"art\"]\n\n";
    private static final String BODY = "[node name=\"Imp\" type=\"CharacterBody2D\"]\n\n";
    private static final String SPRITE = "[node name=\"Art\" type=\"Sprite2D\" parent=\".\"]\n";
    private static final String ANIMATED = "[node name=\"Art\" type=\"AnimatedSprite2D\" parent=\".\"]\n";
    private static final String BASE = "[ext_resource type=\"PackedScene\" path=\"res://base.tscn\" id=\"base\"]\n\n";

    private UsersScenes() {}

    /** Draws the art, and writes the files that the scenes refer to. The base scene has a collider of 60 by 60. */
    static Project prepare(Path game) throws IOException {
        Path image = TestArt.draw(game.resolve("art/imp.png"), 40, 20, rectangle(0, 0, 20, 10));
        TestArt.draw(game.resolve("art/other.png"), 40, 20, rectangle(0, 0, 40, 20));
        Files.writeString(
                game.resolve("art/imp.png.import"),
                "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\nuid=\"uid://bx7tsan3s5uh8\"\n");
        Files.writeString(
                game.resolve("art/other.png.import"),
                "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\nuid=\"uid://dq2pkr6olqj1a\"\n");
        Files.writeString(game.resolve("art/frames.tres"), """
                [gd_resource type="SpriteFrames" format=3 uid="uid://cq2pkr6olqj1a"]

                [ext_resource type="Texture2D" path="imp.png" id="1"]
                [ext_resource type="Texture2D" path="other.png" id="2"]

                [sub_resource type="AtlasTexture" id="cut"]
                atlas = ExtResource("1")
                region = Rect2(0, 0, 40, 20)

                [resource]
                animations = [{"frames": [{"duration": 1.0, "texture": SubResource("cut")}], "loop": true, "name": &"run", "speed": 5.0},
                {"frames": [{"duration": 1.0, "texture": ExtResource("2")}], "loop": true, "name": &"sleep", "speed": 5.0}]
                """);
        Files.writeString(
                game.resolve("art/lit.tres"),
                "[gd_resource type=\"CanvasTexture\" format=3]\n\n" + ART
                        + "[resource]\ndiffuse_texture = ExtResource(\"art\")\n");
        Files.writeString(
                game.resolve("base.tscn"), HEAD + ART.replace("imp.png", "other.png") + """
                [sub_resource type="RectangleShape2D" id="box"]
                size = Vector2(60, 60)

                """ + BODY + SPRITE + """
                texture = ExtResource("art")

                [node name="Shape" type="CollisionShape2D" parent="."]
                shape = SubResource("box")
                """);
        Files.writeString(game.resolve("bare.tscn"), HEAD + BODY);
        Files.writeString(
                game.resolve("picture.tscn"),
                HEAD + ART + "[node name=\"Art\" type=\"Sprite2D\"]\ntexture = ExtResource(\"art\")\n");
        return TestArt.traced(image);
    }

    /** The text of each, by name. */
    static Map<String, String> all() {
        String frames = "[ext_resource type=\"SpriteFrames\" path=\"res://art/frames.tres\" id=\"f\"]\n\n";
        String played = BODY + ANIMATED + "sprite_frames = ExtResource(\"f\")\n";
        String direct = "texture = ExtResource(\"art\")\n";
        String wrapped = BODY + SPRITE + "texture = SubResource(\"outer\")\n";
        String stale = "[ext_resource type=\"Texture2D\" uid=\"uid://bx7tsan3s5uh8\" path=\"res://%s\" id=\"art\"]\n\n";
        Map<String, String> scenes = new TreeMap<>();
        scenes.put("external-frames", frames + played + "animation = &\"run\"\n");
        scenes.put("saved-on-other-art", frames + played + "animation = &\"sleep\"\n");
        scenes.put(
                "moved-frames",
                frames.replace("path=\"res://art", "uid=\"uid://cq2pkr6olqj1a\" path=\"res://old") + played
                        + "animation = &\"run\"\n");
        scenes.put(
                "canvas",
                ART + "[sub_resource type=\"CanvasTexture\" id=\"outer\"]\ndiffuse_texture = ExtResource(\"art\")\n\n"
                        + wrapped);
        scenes.put("external-canvas", ART.replace("imp.png", "lit.tres") + BODY + SPRITE + direct);
        scenes.put("nested-atlas", ART + """
                [sub_resource type="AtlasTexture" id="inner"]
                atlas = ExtResource("art")
                region = Rect2(0, 0, 30, 20)
                margin = Rect2(7, 3, 20, 10)

                [sub_resource type="AtlasTexture" id="outer"]
                atlas = SubResource("inner")
                region = Rect2(7, 3, 40, 20)

                """ + wrapped);
        scenes.put("stale-path", stale.formatted("old/imp.png") + BODY + SPRITE + direct);
        scenes.put("path-of-other-art", stale.formatted("art/other.png") + BODY + SPRITE + direct);
        scenes.put(
                "inherited",
                ART + BASE
                        + "[node name=\"Imp\" instance=ExtResource(\"base\")]\n\n[node name=\"Art\" parent=\".\" index=\"0\"]\n"
                        + direct);
        scenes.put(
                "editable-instance",
                ART + BASE
                        + "[node name=\"Level\" type=\"Node2D\"]\n\n[node name=\"Imp\" parent=\".\" instance=ExtResource(\"base\")]\n\n"
                        + "[node name=\"Art\" parent=\"Imp\" index=\"0\"]\n" + direct + "\n[editable path=\"Imp\"]\n");
        scenes.put(
                "inherited-body",
                ART + BASE.replace("base.tscn", "bare.tscn") + "[node name=\"Imp\" instance=ExtResource(\"base\")]\n\n"
                        + SPRITE + direct);
        scenes.put(
                "instanced-picture",
                BASE.replace("base.tscn", "picture.tscn") + BODY
                        + "[node name=\"Art\" parent=\".\" instance=ExtResource(\"base\")]\n");
        scenes.replaceAll((name, text) -> HEAD + text);
        return scenes;
    }
}
