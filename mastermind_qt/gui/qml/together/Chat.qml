pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

Card {
    id: root

    required property ChatView view
    required property AdmissionView admission
    readonly property bool typing: field.activeFocus
    readonly property string due: view.due
    readonly property bool cramped: height < Theme.px(170)
    readonly property int inset: Theme.px(10)

    // Asks the screen to give the keyboard back to the board.
    signal done

    function send() {
        const text = field.text;
        if (!view.send(text))
            return;
        field.clear();
        if (due || text === "")
            done();
    }

    // A secret code or a guess must not be typed into the chat by mistake.
    onDueChanged: if (due && typing && field.text === "") done()

    Connections {
        target: root.view

        function onWanted() {
            field.forceActiveFocus();
        }
    }

    ColumnLayout {
        anchors { fill: parent; margins: root.inset; topMargin: Theme.px(6) }
        spacing: 0

        Column {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.px(4)

            Item {
                width: parent.width
                height: mute.height
                // A small chat can do without this line, since the Network menu has Mute too.
                visible: !root.cramped

                Caption {
                    anchors.verticalCenter: parent.verticalCenter
                    text: root.view.title
                }

                Button {
                    id: mute
                    objectName: "mute"
                    anchors.right: parent.right
                    height: Theme.px(22)
                    visible: root.view.usable
                    look: "quiet"
                    text: root.view.muteLabel
                    onClicked: root.view.switchMute()
                }
            }

            Scrolled {
                width: parent.width
                height: Math.min(contentHeight, Theme.px(root.height > Theme.px(260) ? 74 : 22))
                visible: root.admission.watchersTitle !== ""

                Watchers {
                    width: parent.width
                    view: root.admission
                }
            }

            Paragraph {
                objectName: "watchers"
                visible: text !== "" && !root.admission.open
                text: root.view.watchers
                size: 12
                color: Theme.accent
                maximumLineCount: root.height > Theme.px(260) ? 4 : 1
                elide: Text.ElideRight
            }

            Paragraph {
                objectName: "chatNote"
                visible: text !== "" && !(root.cramped && root.view.usable)
                text: root.view.note
                size: 12
            }
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ListView {
                id: lines
                objectName: "chatLines"
                anchors { left: parent.left; right: parent.right; bottom: parent.bottom; bottomMargin: Theme.px(6) }
                height: Math.max(0, Math.min(contentHeight, parent.height - Theme.px(8)))
                // The software renderer does not clip to an empty rectangle.
                visible: parent.height > Theme.px(8)
                clip: true
                spacing: Theme.px(4)
                boundsBehavior: Flickable.StopAtBounds
                model: root.view.lines
                onCountChanged: Qt.callLater(positionViewAtEnd)
                onHeightChanged: Qt.callLater(positionViewAtEnd)
                displayMarginBeginning: Theme.px(40)
                Accessible.role: Accessible.List
                Accessible.name: root.view.title

                delegate: Bubble {
                    width: lines.width
                }
            }
        }

        Column {
            Layout.fillWidth: true
            spacing: Theme.px(6)
            visible: root.view.usable || root.typing

            Paragraph {
                objectName: "chatProblem"
                text: root.view.problem
                size: 12
                color: Theme.bad
            }

            RowLayout {
                width: parent.width
                visible: root.view.problem === ""
                spacing: Theme.px(6)

                Repeater {
                    model: root.view.reactions

                    Pressable {
                        id: reaction

                        required property int index
                        required property string name
                        required property string label

                        objectName: name
                        spoken: label
                        Layout.fillWidth: true
                        implicitHeight: Theme.px(root.height < Theme.px(200) ? 24 : 30)
                        color: hovered ? Theme.line : "transparent"
                        border.color: Theme.line
                        onClicked: root.view.reactions.press(index)

                        Face {
                            anchors.centerIn: parent
                            name: reaction.name
                        }
                    }
                }
            }

            Rectangle {
                width: parent.width
                height: Theme.px(30)
                radius: Theme.px(9)
                color: Theme.well
                border.color: field.activeFocus ? Theme.accent : "transparent"

                TextInput {
                    id: field
                    objectName: "chatField"
                    anchors.fill: parent
                    leftPadding: Theme.px(10)
                    rightPadding: Theme.px(10)
                    verticalAlignment: Text.AlignVCenter
                    clip: true
                    activeFocusOnTab: true
                    color: Theme.text
                    selectionColor: Theme.accent
                    selectedTextColor: Theme.accentText
                    font.pixelSize: Theme.px(13)
                    onTextEdited: root.view.edited()
                    Keys.onReturnPressed: root.send()
                    Keys.onEnterPressed: root.send()
                    Keys.onEscapePressed: root.done()
                    Accessible.role: Accessible.EditableText
                    Accessible.name: root.view.placeholder

                    Label {
                        anchors.fill: parent
                        leftPadding: field.leftPadding
                        verticalAlignment: Text.AlignVCenter
                        visible: field.text === "" && field.preeditText === ""
                        elide: Text.ElideRight
                        text: root.view.placeholder
                        size: 13
                        color: Theme.dim
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
