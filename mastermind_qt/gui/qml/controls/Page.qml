import QtQuick
import Mastermind.Header

// A screen with a top bar. What is put in it fills the rest, up to a width that still reads well.
Rectangle {
    id: root

    required property Header header
    default property alias content: stage.data
    readonly property int gap: Theme.px(12)
    readonly property alias keyboard: keyboard
    readonly property string title: [header.title, header.detail].filter(Boolean).join(", ")
    // What a screen reader says after the title.
    property string spoken
    property Item firstTab: null

    color: Theme.background

    KeyTaker {
        id: keyboard
        KeyNavigation.tab: root.firstTab
        Accessible.name: root.title
        Accessible.description: root.spoken
    }

    TopBar {
        id: bar
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width - 2 * root.gap, Theme.px(1220))
        view: root.header
    }

    Item {
        id: stage
        anchors { left: bar.left; right: bar.right; top: bar.bottom; bottom: parent.bottom; bottomMargin: root.gap }
    }
}
