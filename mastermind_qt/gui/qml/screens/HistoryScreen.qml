pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.History
import "../controls"
import "../history"

Page {
    id: root

    required property HistoryPage view

    header: view.header
    spoken: view.spoken
    Keys.onEscapePressed: view.goBack()
    Keys.onPressed: event => {
        if (event.matches(StandardKey.Find))
            search.forceActiveFocus();
    }
    Component.onCompleted: table.takeFocus()

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.px(10)

        RowLayout {
            spacing: Theme.px(8)

            SearchField {
                id: search
                Layout.preferredWidth: Theme.px(280)
                onTextChanged: root.view.search(text)
                onFinished: table.takeFocus()
            }

            Button {
                id: filter
                objectName: "filter"
                text: root.view.filterName
                Layout.preferredWidth: Math.max(Theme.px(200), implicitWidth + Theme.px(32))
                onClicked: {
                    const corner = mapToItem(null, 0, height);
                    root.view.showFilters(corner.x, corner.y);
                }
                Keys.onUpPressed: root.view.stepFilter(-1)
                Keys.onDownPressed: root.view.stepFilter(1)
                Accessible.role: Accessible.ButtonMenu
                Accessible.name: qsTr("Show") + ", " + root.view.filterName

                // The font has no chevron that points down.
                Label {
                    anchors.right: parent.right
                    anchors.rightMargin: Theme.px(12)
                    anchors.verticalCenter: parent.verticalCenter
                    text: "›"
                    rotation: 90
                    size: 18
                    color: Theme.dim
                    Accessible.ignored: true
                }
            }
        }

        GameTable {
            id: table
            Layout.fillWidth: true
            Layout.fillHeight: true
            view: root.view
        }

        RowLayout {
            spacing: Theme.px(8)

            Repeater {
                model: root.view.actions

                // Around the button, so that the pointer is noticed while the button is disabled.
                Item {
                    id: action

                    required property int index
                    required property string name
                    required property string label
                    required property string look
                    required property bool usable
                    required property string detail

                    implicitWidth: button.implicitWidth
                    implicitHeight: Theme.px(36)

                    HoverHandler {
                        onHoveredChanged: root.view.pointAt(action.detail, hovered)
                    }

                    Button {
                        id: button
                        objectName: action.name
                        anchors.fill: parent
                        text: action.label
                        look: action.look
                        usable: action.usable
                        onClicked: root.view.actions.press(action.index)
                        Accessible.description: action.detail
                    }
                }
            }

            Item {
                Layout.fillWidth: true
            }

            Button {
                objectName: "import"
                Layout.preferredHeight: Theme.px(36)
                text: root.view.importLabel
                onClicked: root.view.importGame()
            }
        }
    }
}
