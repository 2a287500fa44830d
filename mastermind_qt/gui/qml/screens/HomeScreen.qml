pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Home
import "../controls"
import "../home"

Rectangle {
    id: root

    required property Home view
    readonly property string title: "Mastermind"
    readonly property string spoken: qsTr("The arrow keys go through the ways to play.")
    readonly property int gap: Theme.px(12)
    readonly property bool tight: height < Theme.px(560)

    function moveFocus(forward: bool) {
        Window.activeFocusItem.nextItemInFocusChain(forward).forceActiveFocus();
    }

    color: Theme.background
    Keys.onLeftPressed: moveFocus(false)
    Keys.onUpPressed: moveFocus(false)
    Keys.onRightPressed: moveFocus(true)
    Keys.onDownPressed: moveFocus(true)
    Keys.onReturnPressed: view.goOn()
    Keys.onEnterPressed: view.goOn()
    Keys.onPressed: event => {
        if (event.matches(StandardKey.Paste))
            view.paste();
        else if (!(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)))
            event.accepted = view.type(event.text);
    }

    KeyTaker {
        Accessible.name: root.title
        Accessible.description: root.spoken
    }

    Column {
        id: page
        anchors.centerIn: parent
        width: Math.min(parent.width - 3 * root.gap, Theme.px(1120))
        spacing: root.gap

        // The Continue card appears only once the journal has been read. Beside the title, it pushes nothing aside.
        Item {
            id: heading
            width: parent.width
            height: Theme.px(root.tight ? 48 : 56)

            Row {
                id: brand
                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.px(14)

                Logo {
                    anchors.verticalCenter: parent.verticalCenter
                    size: Theme.px(26)
                }

                Label {
                    text: root.title
                    size: 32
                    strong: true
                }
            }

            Loader {
                anchors.right: parent.right
                width: Math.min(Theme.px(520), parent.width - brand.width - Theme.px(24))
                height: parent.height
                active: root.view.unfinished !== ""

                sourceComponent: ContinueCard {
                    title: root.view.unfinished
                    detail: root.view.progress
                    label: root.view.continueLabel
                    onClicked: root.view.resume()
                }
            }
        }

        Row {
            id: presets
            spacing: Theme.px(8)

            Repeater {
                id: choices
                model: root.view.presets

                PresetCard {
                    required property int index

                    width: (page.width + presets.spacing) / choices.count - presets.spacing
                    height: Theme.px(root.tight ? 48 : 54)
                    onClicked: root.view.presets.press(index)
                }
            }
        }

        Row {
            spacing: root.gap

            Repeater {
                id: boards
                model: root.view.boards

                BoardCard {
                    width: (page.width + root.gap) / boards.count - root.gap
                    height: Math.min(Theme.px(340), root.height - heading.height - presets.height - matches.height - links.height - 6 * root.gap)
                    view: root.view
                }
            }
        }

        Row {
            id: matches
            spacing: root.gap

            Repeater {
                id: ways
                model: root.view.matches

                WayCard {
                    required property int index

                    width: (page.width + root.gap) / ways.count - root.gap
                    height: Theme.px(root.tight ? 68 : 104)
                    pictured: !root.tight
                    onClicked: root.view.matches.press(index)
                }
            }
        }

        Buttons {
            id: links
            anchors.horizontalCenter: parent.horizontalCenter
            // They shrink a little to stay on one line, since a second takes its room from the cards.
            width: Math.min(page.width / 0.84, children.reduce((sum, child) => sum + child.implicitWidth + spacing, 0))
            scale: Math.min(1, page.width / width)
            stacked: false
            buttonHeight: Theme.px(26)
            spacing: 0
            model: root.view.links
        }
    }
}
