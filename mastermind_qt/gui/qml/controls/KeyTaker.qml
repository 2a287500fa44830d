import QtQuick

// Has the focus when no button does, so that a screen reader has something with a name to say.
Item {
    id: root

    anchors.fill: parent
    focus: true
    Accessible.role: Accessible.Pane
    Accessible.focusable: true
    // Takes the focus back when the button that had it is hidden, disabled or removed.
    Window.onActiveFocusItemChanged: Qt.callLater(takeBack)

    function takeBack() {
        if (Window.activeFocusItem && Window.activeFocusItem === Window.contentItem)
            forceActiveFocus();
    }
}
