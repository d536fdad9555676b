// Reads lines of "body NAME" and "piece X Y X Y ...", in metres. Prints what Box2D makes of each piece,
// "piece VERTICES AREA", and of each body, "body MASS". Box2D aborts on a piece or body that it cannot take.
#include <box2d/box2d.h>

#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

int main(int, char** arguments) {
    std::ifstream input(arguments[1]);
    b2World world(b2Vec2_zero);
    b2Body* body = nullptr;
    auto finish = [&] {
        if (body) {
            // Its mass is worked out once, from all of its fixtures.
            body->SetType(b2_dynamicBody);
            std::printf("body %.9g\n", body->GetMass());
            world.DestroyBody(body);
        }
    };
    for (std::string line; std::getline(input, line);) {
        std::istringstream words(line);
        std::string kind;
        words >> kind;
        if (kind == "body") {
            finish();
            b2BodyDef definition;
            body = world.CreateBody(&definition);
            continue;
        }
        std::vector<b2Vec2> points;
        for (float x, y; words >> x >> y;) {
            points.emplace_back(x, y);
        }
        b2PolygonShape shape;
        shape.Set(points.data(), static_cast<int>(points.size()));
        b2MassData mass;
        shape.ComputeMass(&mass, 1);
        body->CreateFixture(&shape, 1);
        std::printf("piece %d %.9g\n", shape.m_count, mass.mass);
    }
    finish();
}
