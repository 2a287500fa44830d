import QtQuick

// The root of every screen.
Rectangle {
    required property var engine

    color: Theme.background
    focus: true
    onEngineChanged: Theme.engine = engine
}
