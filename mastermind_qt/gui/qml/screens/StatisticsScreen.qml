pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Statistics
import "../controls"
import "../panels"

Page {
    id: root

    required property StatisticsView view

    header: view.header
    Keys.onPressed: event => event.accepted = view.press(event.key)

    Column {
        anchors.centerIn: parent
        width: Math.min(parent.width, Theme.px(460))
        visible: !root.view.played
        spacing: Theme.px(16)

        Logo {
            anchors.horizontalCenter: parent.horizontalCenter
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: root.view.headline
            size: 18
            color: Theme.text
        }

        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: root.view.practice
        }
    }

    Scrolled {
        id: page
        anchors.fill: parent
        visible: root.view.played
        spacing: root.gap

        Card {
            id: skill
            width: parent.width
            height: Math.max(Theme.px(190), Math.round(page.height * 0.5))

            GridLayout {
                anchors { fill: parent; margins: Theme.px(18); topMargin: Theme.px(14); bottomMargin: Theme.px(10) }
                columns: 2
                columnSpacing: Theme.px(24)
                rowSpacing: Theme.px(4)

                Column {
                    Layout.columnSpan: 2
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    spacing: Theme.px(2)

                    Caption {
                        text: root.view.skillTitle
                    }

                    Paragraph {
                        objectName: "headline"
                        text: root.view.headline
                        size: 20
                        strong: true
                        color: Theme.text
                    }
                }

                SkillChart {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.topMargin: Theme.px(10)
                    Layout.bottomMargin: Theme.px(2)
                    view: root.view
                }

                Column {
                    id: tiles
                    Layout.preferredWidth: Theme.px(200)
                    Layout.preferredHeight: 0
                    Layout.fillHeight: true

                    Repeater {
                        model: root.view.figures

                        Figure {
                            width: tiles.width
                            height: Math.min(Theme.px(38), tiles.height / 5)
                        }
                    }
                }
            }
        }

        RowLayout {
            width: parent.width
            height: Math.max(implicitHeight, page.height - skill.height - root.gap - (practice.visible ? practice.height + root.gap : 0))
            spacing: root.gap
            uniformCellSizes: true

            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true
                implicitHeight: Theme.px(170)

                Column {
                    id: heading
                    anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.px(18); topMargin: Theme.px(14) }
                    spacing: Theme.px(4)

                    Caption {
                        text: root.view.triesTitle
                    }

                    Paragraph {
                        objectName: "par"
                        text: root.view.par
                        size: 14
                        color: Theme.text
                    }
                }

                TriesChart {
                    anchors { left: heading.left; right: heading.right; top: heading.bottom; bottom: parent.bottom; topMargin: Theme.px(8); bottomMargin: Theme.px(10) }
                    view: root.view.tries
                }
            }

            FigureList {
                objectName: "mistakes"
                Layout.fillWidth: true
                Layout.fillHeight: true
                title: root.view.mistakesTitle
                text: root.view.advice
                model: root.view.mistakes
            }

            FigureList {
                objectName: "matches"
                Layout.fillWidth: true
                Layout.fillHeight: true
                title: root.view.matchesTitle
                text: root.view.record
                model: root.view.rivals
            }
        }

        Paragraph {
            id: practice
            objectName: "practice"
            text: root.view.practice
            size: 12
        }
    }
}
