import QtQuick
import "../controls"

TextInput {
    id: root

    // Enter or Down was pressed, to go on to what was found.
    signal finished

    objectName: "search"
    padding: Theme.px(8)
    leftPadding: Theme.px(12)
    maximumLength: 100
    clip: true
    activeFocusOnTab: true
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    font.pixelSize: Theme.px(14)
    Keys.onReturnPressed: finished()
    Keys.onEnterPressed: finished()
    Keys.onDownPressed: finished()
    Accessible.role: Accessible.EditableText
    Accessible.name: qsTr("Search the games")

    HoverHandler {
        cursorShape: Qt.IBeamCursor
    }

    Card {
        anchors.fill: parent
        z: -1
        radius: Theme.px(9)
        border.color: root.activeFocus ? Theme.accent : Theme.line

        Label {
            anchors.fill: parent
            leftPadding: root.leftPadding
            verticalAlignment: Text.AlignVCenter
            visible: root.text === "" && root.preeditText === ""
            text: qsTr("Search")
            color: Theme.dim
            Accessible.ignored: true
        }
    }
}
