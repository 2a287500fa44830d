pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Calendar
import "../controls"
import "../home"

Page {
    id: root

    required property Calendar view

    header: view.header
    Keys.onPressed: event => event.accepted = view.press(event.key)

    Card {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.px(860))
        height: parent.height

        ColumnLayout {
            anchors { fill: parent; margins: Theme.px(22); topMargin: Theme.px(14); bottomMargin: Theme.px(12) }
            spacing: Theme.px(10)

            RowLayout {
                Label {
                    objectName: "month"
                    Layout.fillWidth: true
                    Layout.alignment: Qt.AlignBaseline
                    text: root.view.month
                    size: 24
                    strong: true
                }

                Label {
                    Layout.alignment: Qt.AlignBaseline
                    text: root.view.summary
                    color: Theme.dim
                }
            }

            GridLayout {
                columnSpacing: Theme.px(8)
                rowSpacing: Theme.px(8)
                uniformCellWidths: true

                Repeater {
                    model: root.view.weekdays

                    Label {
                        required property int index
                        required property string modelData

                        Layout.row: 0
                        Layout.column: index
                        Layout.alignment: Qt.AlignHCenter
                        Layout.topMargin: Theme.px(7)
                        text: modelData
                        size: 12
                        color: Theme.dim
                    }
                }

                Repeater {
                    model: root.view.days

                    Day {
                        id: day

                        required property int index
                        required property int place
                        required property string heading
                        required property bool usable
                        required property bool current
                        required sign
                        required tone
                        required spoken
                        required today

                        objectName: "day" + heading
                        Layout.row: 1 + Math.floor(place / 7)
                        Layout.column: place % 7
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        enabled: usable
                        activeFocusOnTab: false
                        border.width: hovered || current ? 2 : 0
                        onClicked: root.view.play(index)

                        Label {
                            leftPadding: Theme.px(8)
                            topPadding: Theme.px(5)
                            text: day.heading
                            size: 12
                            strong: day.today
                            color: day.today ? Theme.text : Theme.dim
                            Accessible.ignored: true
                        }
                    }
                }
            }

            Label {
                Layout.fillWidth: true
                wrapMode: Text.Wrap
                text: qsTr("A figure is the tries that you took, in green if it counts for the streak. A past day is only practice.")
                size: 12
                color: Theme.dim
            }
        }
    }
}
